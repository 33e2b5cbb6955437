"""The things on the table by name, and the way that sentences are filled in."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from tomarigi._core.text import Text, all_of, one_of, plural, same
from tomarigi._games.wingspan.rules.bonus import BONUS_CARDS, printed_as
from tomarigi._games.wingspan.rules.dice import FACE_IDS, faces_in
from tomarigi._games.wingspan.rules.duet_map import SPACES
from tomarigi._games.wingspan.rules.food import FOOD_IDS, FOODS, Cost, foods_in, in_diet
from tomarigi._games.wingspan.sets.birds import NESTS
from tomarigi._games.wingspan.words.lexicon import (
    BIRD_NAMES,
    FACE_NAMES,
    FOOD_NAMES,
    GOAL_NAMES,
    HABITAT_NAMES,
)

AUTOMA = Text("The Automa", "オートマ")
ACTIONS = (
    Text("Gain food", "餌の獲得"),
    Text("Lay eggs", "産卵"),
    Text("Draw cards", "鳥カードの獲得"),
)
_JAPANESE_CARDS = printed_as(["ja"])
NEST_IDS = {bits: name for name, bits in NESTS.items()}

# Each icon mark in words: English for one and for several, Japanese, and its counter.
_MARKS = {
    "invertebrate": ("invertebrate", "invertebrates", "無脊椎動物", "個"),
    "seed": ("seed", "seeds", "種子", "個"),
    "fish": ("fish", "fish", "魚", "個"),
    "fruit": ("fruit", "fruit", "果実", "個"),
    "rodent": ("rodent", "rodents", "げっ歯類", "個"),
    "nectar": ("nectar", "nectar", "花蜜", "個"),
    "wild": ("food of any kind", "foods of any kind", "任意の餌", "個"),
    "egg": ("egg", "eggs", "卵", "個"),
    "die": ("die", "dice", "餌ダイス", "個"),
    "card": ("card", "cards", "鳥カード", "枚"),
    "bonus": ("bonus card", "bonus cards", "ボーナスカード", "枚"),
    "forest": ("forest", "", "森林", ""),
    "grassland": ("grassland", "", "草原", ""),
    "wetland": ("wetland", "", "湿地", ""),
    "bowl": ("bowl", "", "椀型", ""),
    "cavity": ("cavity", "", "樹洞型", ""),
    "ground": ("ground", "", "地上型", ""),
    "platform": ("platform", "", "皿型", ""),
    "star": ("star", "", "星", ""),
}
_MARK = re.compile(r"(\b(?:[2-9]|the|all|number of|your|discarded|many) )?\[(\w+)\]")


def say(english: str, japanese: str, /, **parts: Text | int | str) -> Text:
    """Fill in one sentence in both languages. The parts are never read as templates."""
    texts = {
        key: part if isinstance(part, Text) else same(str(part)) for key, part in parts.items()
    }
    return Text(
        english.format_map({key: text.en for key, text in texts.items()}),
        japanese.format_map({key: text.ja for key, text in texts.items()}),
    )


def plain(text: Text) -> Text:
    """Card text with its icon marks spelled out, for a terminal or a screen reader."""

    def english(found: re.Match[str]) -> str:
        one, several, *_ = _MARKS[found[2]]
        return found[1] + (several or one) if found[1] else one

    return Text(_MARK.sub(english, text.en), _MARK.sub(lambda m: _MARKS[m[2]][2], text.ja))


def counted(count: int, mark: str) -> Text:
    """Such as "2 eggs" and 卵2個."""
    one, several, japanese, counter = _MARKS[mark]
    return Text(plural(count, one, several), f"{japanese}{count}{counter}")


def bird_name(bird: int) -> Text:
    return Text(*BIRD_NAMES.names[bird][1:3])


def bonus_name(card: int, japanese_edition: bool = False) -> Text:
    row = (_JAPANESE_CARDS if japanese_edition else BONUS_CARDS)[card].row
    return Text(row["name_en"], row["name_ja"])


def goal_name(goal: int) -> Text:
    return Text(*GOAL_NAMES.names[goal][1:3])


def habitat_name(habitat: int) -> Text:
    return Text(*HABITAT_NAMES.names[habitat][1:3])


def food_name(food: int) -> Text:
    return Text(*FOOD_NAMES.names[food][1:3])


def nest_name(nest: int) -> Text:
    return plain(same(f"[{NEST_IDS[nest]}]"))


def face_name(face: int) -> Text:
    return Text(FACE_IDS[face], FACE_NAMES.names[face][2].replace("/", "／"))


def player_name(seat: int, names: Sequence[str]) -> Text:
    return same(names[seat]) if seat < len(names) else AUTOMA


def object_name(side: int, names: Sequence[str]) -> Text:
    """In the middle of a sentence."""
    return same(names[side]) if side < len(names) else Text("the Automa", AUTOMA.ja)


def space_symbol(space: int) -> Text:
    """What a space of the Duet map asks for."""
    kind, values = SPACES[space].condition
    match kind, values:
        case "nest", _:
            return plain(say("a [{nest}] nest", "[{nest}]の巣", **values))
        case "spent", _:
            return plain(say("[{food}] paid", "[{food}]の支払い", **values))
        case "beak", {"side": "left"}:
            return Text("a beak pointing left", "左向きのくちばし")
        case "beak", _:
            return Text("a beak pointing right", "右向きのくちばし")
        case _, {"min": cm}:
            return Text(f"a wingspan of {cm} cm or more", f"翼長{cm}cm以上")
    return say("a wingspan of {max} cm or less", "翼長{max}cm以下", **values)


def both(items: Iterable[Text]) -> Text:
    """A list inside a sentence, where Japanese joins a pair with と."""
    listed = list(items)
    joined = all_of(listed)
    return Text(joined.en, "と".join(item.ja for item in listed)) if len(listed) == 2 else joined


def foods_of(diet: int) -> list[int]:
    return [food for food in range(FOODS) if in_diet(diet, food)]


def diet_name(diet: int) -> Text:
    return one_of(map(food_name, foods_of(diet)))


def tokens(basket: int) -> list[Text]:
    return [counted(count, FOOD_IDS[food]) for food, count in Counter(foods_in(basket)).items()]


def basket_name(basket: int) -> Text:
    return both(tokens(basket))


def dice_name(dice: int) -> Text:
    return all_of(map(face_name, faces_in(dice)))


def cost_name(cost: Cost) -> Text:
    parts = [counted(count, symbol) for symbol, count in Counter(cost.symbols).items()]
    return one_of(parts) if cost.any_one else both(parts)
