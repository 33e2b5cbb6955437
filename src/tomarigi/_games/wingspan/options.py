"""A game's options, and the bare table that they give."""

from functools import lru_cache

from tomarigi._core.chance import Chance
from tomarigi._core.fields import Json, inside, read_flag, read_list, read_object, refuse
from tomarigi._core.names import Lexicon, fold
from tomarigi._core.text import Text
from tomarigi._games.wingspan.rules.automa import LEVELS, Automa
from tomarigi._games.wingspan.rules.draft import BIRDS_DEALT
from tomarigi._games.wingspan.rules.ruleset import Ruleset
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.table import TRAY_SLOTS
from tomarigi._games.wingspan.sets.birds import BIRDS, NO_CARD
from tomarigi._games.wingspan.words.lexicon import BIRD_NAMES

OPTION_KEYS = ("goal_side", "open_hands", "swift_start", "banned", "automa", "automubon")
TOURNAMENT_BANS = ("chihuahuan_raven", "common_raven", "franklins_gull", "killdeer")

_OPTIONS = Text("Options", "オプション")
_SIDES = Lexicon(Text("goal side", "目的ボードの面"), [("green", "緑"), ("blue", "青")])
_LEVELS = Lexicon(
    Text("Automa level", "オートマの難易度"),
    [("eaglet", "子ワシ"), ("eagle", "ワシ"), ("eagle_eyed", "Eagle-eyed Eagle", "鋭い眼光のワシ")],
)


def read_options(seats: int, given: object) -> Json:
    fields = read_object(given, _OPTIONS, OPTION_KEYS)
    if seats == 1:
        fields.setdefault("automa", "eagle")
    options = read_option_fields(seats, fields, _OPTIONS)
    left = len(ruleset_of(options).birds)
    if left < (needed := TRAY_SLOTS + seats * BIRDS_DEALT):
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
    automubon = read_flag(fields.get("automubon", False), inside(where, "automubon"))
    if fields.get("automa") is not None and seats == 1:
        options["automa"] = _LEVELS.ids[_LEVELS.read(fields["automa"], inside(where, "automa"))]
        options["automubon"] = automubon
    elif fields.get("automa") is not None or automubon:
        refuse(
            where,
            "'automa' and 'automubon' need one player against the Automa.",
            "'automa' と 'automubon' は、オートマとの1人用ゲームでのみ使えます。",
        )
    elif seats == 1:
        options["automa"] = None
    return options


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


_shared_ruleset = lru_cache(maxsize=64)(Ruleset)


def ruleset_of(options: Json) -> Ruleset:
    return _shared_ruleset(
        ("base",),
        options["swift_start"],
        tuple(options["banned"]),
        options["goal_side"] == "blue",
        options["open_hands"],
    )


def bare_table(seats: int, options: Json, chance: Chance) -> Wingspan:
    table = Wingspan(seats, chance, ruleset_of(options))
    if options.get("automa"):
        table.automa = Automa(LEVELS[options["automa"]], options["automubon"], NO_CARD)
    return table


def options_of(table: Wingspan) -> Json:
    ruleset = table.ruleset
    options: Json = {
        "goal_side": "blue" if ruleset.blue_side else "green",
        "open_hands": ruleset.open_hands,
        "swift_start": ruleset.swift_start,
        "banned": list(ruleset.banned),
    }
    if automa := table.automa:
        options["automa"] = next(name for name in LEVELS if LEVELS[name] == automa.bird_value)
        options["automubon"] = automa.automubon
    return options
