"""A game's options, as they are given and as they are written back.

An option that came with the expansions is left out wherever it has its default.
"""

import re
from functools import cache

from tomarigi._core.fields import Json, inside, read_flag, read_list, read_object, refuse
from tomarigi._core.names import Lexicon, fold
from tomarigi._core.text import Text
from tomarigi._games.wingspan.rules.automa import AUTOMUBON, LEVELS, RAOUTOMA
from tomarigi._games.wingspan.rules.draft import BIRDS_DEALT
from tomarigi._games.wingspan.rules.ruleset import FEWEST_IN_FLOCK
from tomarigi._games.wingspan.rules.setting_up import ruleset_of
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.supply import FIRST_GROUP, TRAY_SLOTS
from tomarigi._games.wingspan.sets.birds import BIRDS
from tomarigi._games.wingspan.words.lexicon import BIRD_NAMES, SET_NAMES

OPTION_KEYS = (
    *("sets", "duet", "edition", "goal_side", "open_hands", "swift_start", "banned"),
    *("automa", "automubon", "raoutoma", "hoard", "automa_bonus"),
)
TOURNAMENT_BANS = ("chihuahuan_raven", "common_raven", "franklins_gull", "killdeer")

_OPTIONS = Text("Options", "オプション")
_SIDES = Lexicon(Text("goal side", "目的ボードの面"), [("green", "緑"), ("blue", "青")])
_EDITIONS = Lexicon(
    Text("edition", "版"), [("en", "English", "英語版"), ("ja", "Japanese", "日本語版", "jp")]
)
_LEVELS = Lexicon(
    Text("Automa level", "オートマの難易度"),
    [("eaglet", "子ワシ"), ("eagle", "ワシ"), ("eagle_eyed", "Eagle-eyed Eagle", "鋭い眼光のワシ")],
)
_AUTOMA_BONUS = Lexicon(
    Text("kind of bonus card", "ボーナスカードの種類"), [("own", "専用"), ("ordinary", "通常")]
)


def read_options(seats: int, given: object) -> Json:
    if isinstance(given, dict) and not given:  # studies deal millions of such games
        return {**_usual_options(seats), "banned": []}
    return _read_options(seats, given)


@cache
def _usual_options(seats: int) -> Json:
    return _read_options(seats, {})


def _read_options(seats: int, given: object) -> Json:
    fields = read_object(given, _OPTIONS, OPTION_KEYS)
    if seats == 1:
        fields.setdefault("automa", "eagle")
    options = read_option_fields(seats, fields, _OPTIONS)
    left = len(ruleset_of(seats, options).birds)
    needed = TRAY_SLOTS + seats * BIRDS_DEALT
    if seats >= FEWEST_IN_FLOCK:  # each half of the deck must serve the larger group
        needed = 2 * (needed - FIRST_GROUP * BIRDS_DEALT)
    if left < needed:
        refuse(
            inside(_OPTIONS, "banned"),
            f"the deal needs {needed} birds, and the bans leave {left}.",
            f"配るのに{needed}枚必要ですが、禁止カードを除くと{left}枚しか残りません。",
        )
    return options


def read_option_fields(seats: int, fields: Json, where: Text) -> Json:
    """The options among the keys of a call or a position."""
    side = _SIDES.read(fields.get("goal_side", "green"), inside(where, "goal_side"))
    options: Json = {"goal_side": _SIDES.ids[side]}
    for flag in ("open_hands", "swift_start"):
        options[flag] = read_flag(fields.get(flag, False), inside(where, flag))
    options["banned"] = _read_bans(fields.get("banned", ()), inside(where, "banned"))
    sets = read_sets(fields.get("sets", ["base"]), inside(where, "sets"))
    if sets != ["base"]:
        options["sets"] = sets
    if read_flag(fields.get("duet", sets == ["asia"]), inside(where, "duet")):
        options["duet"] = True
    if _EDITIONS.read(fields.get("edition", "en"), inside(where, "edition")):
        options["edition"] = "ja"
    options |= _read_automa(seats, fields, where)
    if fault := _forbidden(seats, options):
        refuse(where, *fault)
    return options


def read_sets(value: object, where: Text) -> list[str]:
    """In the order of their release, however they were listed."""
    if isinstance(value, str):
        value = [name for name in re.split("[,+、，]", value) if name.strip()]
    names = read_list(list(value) if isinstance(value, set | frozenset) else value, where, 99)
    if not names:
        refuse(where, "name at least one set.", "セットを1つ以上指定してください。")
    return [SET_NAMES.ids[at] for at in sorted({SET_NAMES.read(name, where) for name in names})]


def _read_automa(seats: int, fields: Json, where: Text) -> Json:
    flags = ("automubon", "raoutoma", "hoard")
    chosen: Json = {
        key: True for key in flags if read_flag(fields.get(key, False), inside(where, key))
    }
    if _AUTOMA_BONUS.read(fields.get("automa_bonus", "own"), inside(where, "automa_bonus")):
        chosen["automa_bonus"] = "ordinary"
    if fields.get("automa") is not None and seats == 1:
        level = _LEVELS.read(fields["automa"], inside(where, "automa"))
        return {"automa": _LEVELS.ids[level], "automubon": False, **chosen}
    if fields.get("automa") is not None or chosen:
        other = next(iter(chosen), "automubon")
        refuse(
            where,
            f"'automa' and '{other}' need one player against the Automa.",
            f"'automa' と '{other}' は、オートマとの1人用ゲームでのみ使えます。",
        )
    return {"automa": None} if seats == 1 else {}


def _forbidden(seats: int, options: Json) -> Text | None:
    """Why the rules forbid this mix (E1, O1, O73, O77, S2, S9, S23, S34)."""
    sets, duet = options.get("sets", ["base"]), options.get("duet", False)
    flock, alone = seats >= FEWEST_IN_FLOCK, "base" not in sets
    faults = {
        Text(
            "the European and Oceania expansions need the base game. Add 'base' to 'sets'.",
            "欧州の翼と大洋の翼には基本セットが必要です。'sets' に 'base' を加えてください。",
        ): alone and sets != ["asia"],
        Text(
            "six or seven players play Flock mode, which needs 'base' and 'asia' in 'sets'.",
            "6〜7人で遊ぶフロックモードには、'sets' に 'base' と 'asia' の両方が必要です。",
        ): flock and (alone or "asia" not in sets),
        Text(
            "Asia alone is for one or two players, with the Duet map. "
            "Otherwise add 'base' to 'sets'.",
            "東洋の翼だけで遊べるのは、1〜2人のデュエットです。"
            "それ以外では 'sets' に 'base' を加えてください。",
        ): alone and (seats > 2 or not duet),
        Text(
            "the Duet map comes with Asia. Add 'asia' to 'sets'.",
            "デュエットマップは東洋の翼のものです。'sets' に 'asia' を加えてください。",
        ): duet and "asia" not in sets,
        Text("the Duet map is for one or two players.", "デュエットマップは1〜2人用です。"): duet
        and seats > 2,
        Text(
            "Duet and Flock mode have goal boards of their own, with no blue side.",
            "デュエットとフロックモードは専用の目的ボードを使うため、青の面は選べません。",
        ): (duet or flock) and options["goal_side"] == "blue",
        Text(
            "the swift-start birds belong to the base game. Add 'base' to 'sets'.",
            "スイフトスタートの鳥は基本セットのものです。'sets' に 'base' を加えてください。",
        ): alone and options["swift_start"],
        Text(
            "the RAOUtoma card needs 'oceania' in 'sets', and takes the place of 'automubon'.",
            "'raoutoma' には 'sets' に 'oceania' が必要です。'automubon' とは併用できません。",
        ): "raoutoma" in options and ("oceania" not in sets or options["automubon"]),
        Text(
            "the Automa's hoard needs 'oceania' or 'asia' in 'sets'.",
            "'hoard' には、'sets' に 'oceania' か 'asia' が必要です。",
        ): "hoard" in options and not {"oceania", "asia"} & set(sets),
    }
    return next((fault for fault, holds in faults.items() if holds), None)


def _read_bans(value: object, where: Text) -> list[str]:
    if isinstance(value, set | frozenset):
        value = list(value)
    banned: set[str] = set()
    for name in read_list([value] if isinstance(value, str) else value, where, len(BIRDS)):
        if isinstance(name, str) and fold(name) == "tournament":
            banned.update(TOURNAMENT_BANS)
        else:
            banned.add(BIRD_NAMES.ids[BIRD_NAMES.read(name, where)])
    return sorted(banned)


def options_of(table: Wingspan) -> Json:
    ruleset = table.ruleset
    options: Json = {
        "goal_side": "blue" if ruleset.blue_side else "green",
        "open_hands": ruleset.open_hands,
        "swift_start": ruleset.swift_start,
        "banned": list(ruleset.banned),
    }
    chosen: Json = {
        "sets": ruleset.expanded and list(ruleset.sets),
        "duet": ruleset.duet,
        "edition": ruleset.japanese and "ja",
    }
    if automa := table.automa:
        options["automa"] = next(name for name in LEVELS if LEVELS[name] == automa.bird_value)
        options["automubon"] = automa.uses(AUTOMUBON)
        chosen |= {
            "raoutoma": automa.uses(RAOUTOMA),
            "hoard": automa.hoards,
            "automa_bonus": not automa.own_bonus and "ordinary",
        }
    return options | {key: value for key, value in chosen.items() if value}
