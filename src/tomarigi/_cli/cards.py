"""`tomarigi cards`: the card finder."""

from typing import Annotated

import typer

from tomarigi._cli import flags
from tomarigi._cli.terminal import Terminal, open_terminal
from tomarigi._core.fields import Json
from tomarigi._core.text import Text, same

_MOST_IN_FULL = 5  # longer lists leave out the rulings


def cards(
    query: Annotated[
        list[str] | None,
        typer.Argument(metavar="[QUERY]...", help="Part of a name, or words on the card."),
    ] = None,
    kind: Annotated[str | None, typer.Option(help="bird, bonus or goal.")] = None,
    box: Annotated[
        str | None, typer.Option("--set", help="base, european, oceania or asia.")
    ] = None,
    habitat: Annotated[str | None, typer.Option(help="forest, grassland or wetland.")] = None,
    food: Annotated[str | None, typer.Option(help="A food in the bird's cost, or wild.")] = None,
    nest: Annotated[
        str | None, typer.Option(help="bowl, cavity, ground, platform, star or none.")
    ] = None,
    power: Annotated[
        str | None,
        typer.Option(help="brown, white, pink, teal, yellow, none, predator or flocking."),
    ] = None,
    bonus: Annotated[str | None, typer.Option(help="A bonus card that counts the bird.")] = None,
    sort: Annotated[str | None, typer.Option(help="worth: the best cards first.")] = None,
    sets: Annotated[str | None, typer.Option(help="Worth in games with these sets.")] = None,
    players: Annotated[str | None, typer.Option(help="Worth in games for this many.")] = None,
    round_: Annotated[
        str | None, typer.Option("--round", help="Worth in this round; 1 is the opening hand.")
    ] = None,
    against: Annotated[str | None, typer.Option(help="A card to compare each with.")] = None,
    as_json: flags.AsJson = False,
    lang: flags.Lang = None,
) -> None:
    """Find Wingspan's birds, bonus cards and goals, in English, Japanese or Latin."""
    from tomarigi._kit.finder import first_finder

    with open_terminal(lang) as terminal:
        finder = first_finder()
        filters = {"kind": kind, "habitat": habitat, "food": food, "nest": nest, "power": power}
        filters |= {"bonus": bonus, "set": box}
        found = finder.find(" ".join(query or []), filters, terminal.language)
        asked = {"sort": sort, "sets": sets, "players": players, "round": round_}
        weighed = finder.weigh(found.cards, asked | {"against": against}, terminal.language)
        listed = [
            finder.details(hit["kind"], hit["id"], terminal.language) | hit
            for hit in weighed["cards"]
        ]
        if found.near:
            terminal.complain(
                Text(
                    "No card matches. The nearest names:", "一致するカードがありません。近い名前："
                )
            )
        if as_json:
            terminal.write_json([card | {"near": found.near} for card in listed])
            return
        if listed and "study" in weighed and not against:
            _show_ranking(terminal, listed, weighed["study"])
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


def _show_ranking(terminal: Terminal, listed: list[Json], study: Json) -> None:
    from rich import box
    from rich.table import Table

    words, in_points = terminal.words, study["unit"] == "points"
    table = Table(
        words("Rank", "順位"), words("Card", "カード"), title=study["name"], box=box.ROUNDED
    )
    change = words("Score", "得点の増減") if in_points else words("Win chance", "勝率の増減")
    for heading in (change, words("95% interval", "95%信頼区間")):
        table.add_column(heading, justify="right")
    form, kind = "+.1f" if in_points else "+.1%", listed[0]["kind"]
    for card in listed:
        if card["kind"] != kind:
            table.add_section()
        kind = card["kind"]
        if worth := card["worth"]:
            rank = f"{worth['rank']}{' ≈' * worth['like_the_last']}"
            interval = " … ".join(format(end, form) for end in worth["interval"])
            table.add_row(rank, card["name"], format(worth["change"], form), interval)
        else:
            table.add_row("", card["name"], words("not measured", "未測定"), style="dim")
    terminal.show(table)
    terminal.say(
        Text(
            "≈ marks a card that cannot be told apart from the one above it.",
            "≈ は、すぐ上のカードとどちらが上とも言えないカードです。",
        )
    )
    terminal.say(same(study["method"]), "dim")
