"""`tomarigi cards`: the card finder."""

from typing import Annotated

import typer

from tomarigi._cli import flags
from tomarigi._cli.terminal import Terminal, open_terminal
from tomarigi._core.fields import Json
from tomarigi._core.text import Text, plural, same

_MOST_IN_FULL = 5  # longer lists leave out the rulings


def cards(
    query: Annotated[
        list[str] | None,
        typer.Argument(metavar="[QUERY]...", help="Part of a name, or words on the card."),
    ] = None,
    kind: Annotated[str | None, typer.Option(help="bird, bonus or goal.")] = None,
    habitat: Annotated[str | None, typer.Option(help="forest, grassland or wetland.")] = None,
    food: Annotated[str | None, typer.Option(help="A food in the bird's cost, or wild.")] = None,
    nest: Annotated[
        str | None, typer.Option(help="bowl, cavity, ground, platform, star or none.")
    ] = None,
    power: Annotated[
        str | None, typer.Option(help="brown, white, pink, none, predator or flocking.")
    ] = None,
    bonus: Annotated[str | None, typer.Option(help="A bonus card that counts the bird.")] = None,
    as_json: flags.AsJson = False,
    lang: flags.Lang = None,
) -> None:
    """Find Wingspan's birds, bonus cards and goals, in English, Japanese or Latin."""
    from tomarigi._games.wingspan.finder import search as finder

    with open_terminal(lang) as terminal:
        filters = {"kind": kind, "habitat": habitat, "food": food, "nest": nest, "power": power}
        found = finder.find(" ".join(query or []), filters | {"bonus": bonus}, terminal.language)
        listed = [finder.details(*card, terminal.language) for card in found.cards]
        if found.near:
            terminal.complain(
                Text(
                    "No card matches. The nearest names:", "一致するカードがありません。近い名前："
                )
            )
        if as_json:
            terminal.write_json([card | {"near": found.near} for card in listed])
            return
        in_full = len(listed) <= _MOST_IN_FULL
        for card in listed:
            _show(terminal, card, in_full)
        if not listed:
            terminal.say(Text("No card matches.", "一致するカードがありません。"))
        elif not in_full:
            terminal.say(
                Text(
                    f"{len(listed)} cards. Name one to see its rulings.",
                    f"{len(listed)}枚あります。名前で絞り込むと、裁定も表示されます。",
                )
            )


def _show(terminal: Terminal, card: Json, in_full: bool) -> None:
    from tomarigi._games.wingspan.finder.search import printed

    terminal.say(same(f"{card['name']}  [{card['id']}]"), "bold")
    lines = (
        _bird(terminal, card) if card["kind"] == "bird" else [_term(terminal, "kind", card["kind"])]
    )
    if card["kind"] == "bonus":
        each = Text(f"{card['each']} each", f"1つにつき{card['each']}点")
        tiers = [Text(f"{n}+ → {points}", f"{n}以上で{points}点") for n, points in card["tiers"]]
        rewards = ", ".join(reward.to(terminal.language) for reward in tiers or [each])
        lines.append(f"{card['text_plain']} ({rewards})")
    if in_full and card.get("bonus"):
        names = (printed(terminal.language)["bonus"][one]["name"] for one in card["bonus"])
        lines.append(terminal.words("Counts for: ", "対象のボーナスカード：") + ", ".join(names))
    if in_full and card["worth"]:
        lines += [card["worth"]["text"], card["worth"]["method"]]
    for line in [*lines, *(f"- {ruling}" for ruling in card["rulings"] if in_full)]:
        terminal.say(same(f"  {line}"))
    terminal.show()


def _bird(terminal: Terminal, bird: Json) -> list[str]:
    foods = (_term(terminal, "food", food) for food in bird["cost"])
    points, eggs = bird["points"], bird["egg_limit"]
    facts = [
        terminal.words(plural(points, "point"), f"{points}点"),
        ", ".join(_term(terminal, "habitat", habitat) for habitat in bird["habitats"]),
        (" / " if bird["cost_any_one"] else " + ").join(foods)
        or terminal.words("no food", "餌コストなし"),
        _term(terminal, "nest", bird["nest"]),
        terminal.words(plural(eggs, "egg"), f"卵{eggs}個"),
        f"{bird['wingspan']} cm",
    ]
    timing = _term(terminal, "power", bird["timing"]).capitalize()
    return [
        f"{terminal.words(bird['name_ja'], bird['name_en'])} · {bird['scientific_name']}",
        " · ".join(facts),
        f"{timing}: {bird['power_plain']}" if bird["power_plain"] else timing,
    ]


def _term(terminal: Terminal, key: str, value: str) -> str:
    from tomarigi._games.wingspan.finder.vocabulary import FILTERS

    return terminal.words(*FILTERS[key].names[FILTERS[key].ids.index(value)][1:3])
