"""A found card as lines of text, for the terminal."""

from tomarigi._core.fields import Json
from tomarigi._core.text import Language, Text, plural
from tomarigi._games.wingspan.finder.search import printed
from tomarigi._games.wingspan.finder.vocabulary import FILTERS


def lines(card: Json, language: Language, in_full: bool) -> list[str]:
    """In full adds the bonus cards that count it, its worth and its rulings."""
    kind = card["kind"]
    told = _bird(card, language) if kind == "bird" else [_term("kind", kind, language)]
    if kind == "bonus" and card["automas_own"]:
        told.append(card["text_plain"])
    elif kind == "bonus":
        each = Text(f"{card['each']} each", f"1つにつき{card['each']}点")
        tiers = [Text(f"{n}+ → {points}", f"{n}以上で{points}点") for n, points in card["tiers"]]
        rewards = ", ".join(reward.to(language) for reward in tiers or [each])
        told.append(f"{card['text_plain']} ({rewards})")
    worth = card["worth"]
    if worth and "comparison" in worth:
        told.append(worth["comparison"])
    if not in_full:
        return told
    if card.get("bonus"):
        names = (printed(language)["bonus"][one]["name"] for one in card["bonus"])
        told.append(Text("Counts for: ", "対象のボーナスカード：").to(language) + ", ".join(names))
    if worth:
        told += [worth["text"], worth["method"]]
    elif kind != "goal" and not card.get("automas_own"):
        told.append(Text("Its worth has not been measured.", "価値は未測定です。").to(language))
    return [*told, *(f"- {ruling}" for ruling in card["rulings"])]


def _bird(bird: Json, language: Language) -> list[str]:
    foods = (_term("food", food, language) for food in bird["cost"])
    points, eggs = bird["points"], bird["egg_limit"]
    facts = [
        Text(plural(points, "point"), f"{points}点").to(language),
        ", ".join(_term("habitat", habitat, language) for habitat in bird["habitats"]),
        (" / " if bird["cost_any_one"] else " + ").join(foods)
        or Text("no food", "餌コストなし").to(language),
        _term("nest", bird["nest"], language),
        Text(plural(eggs, "egg"), f"卵{eggs}個").to(language),
        f"{bird['wingspan']} cm"
        if bird["wingspan"]
        else Text("flightless", "飛べない鳥").to(language),
    ]
    timing = _term("power", bird["timing"], language).capitalize()
    other_name = Text(bird["name_ja"], bird["name_en"]).to(language)
    box = bird["set"] != "base" and printed(language)["sets"].get(bird["set"])
    return [
        " · ".join([other_name, bird["scientific_name"], *([box] if box else [])]),
        " · ".join(facts),
        f"{timing}: {bird['power_plain']}" if bird["power_plain"] else timing,
    ]


def _term(key: str, value: str, language: Language) -> str:
    return Text(*FILTERS[key].names[FILTERS[key].ids.index(value)][1:3]).to(language)
