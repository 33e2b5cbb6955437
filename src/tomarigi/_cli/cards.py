"""`tomarigi cards`: the card finder."""

from typing import Annotated

import typer

from tomarigi._cli import flags
from tomarigi._cli.terminal import open_terminal
from tomarigi._core.text import Text, same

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
    from tomarigi._kit.finder import first_finder

    with open_terminal(lang) as terminal:
        finder = first_finder()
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
            terminal.say(same(f"{card['name']}  [{card['id']}]"), "bold")
            for line in finder.lines(card, terminal.language, in_full):
                terminal.say(same(f"  {line}"))
            terminal.show()
        if not listed:
            terminal.say(Text("No card matches.", "一致するカードがありません。"))
        elif not in_full:
            terminal.say(
                Text(
                    f"{len(listed)} cards. Name one to see its rulings.",
                    f"{len(listed)}枚あります。名前で絞り込むと、裁定も表示されます。",
                )
            )
