"""`tomarigi stats`: what each card and seat is worth."""

import secrets
from typing import Annotated

import typer

from tomarigi._cli import flags
from tomarigi._cli.terminal import Terminal, open_terminal
from tomarigi._core.fields import Json
from tomarigi._core.text import Text
from tomarigi._kit.module import GameModule
from tomarigi._kit.registry import module_named

_PLACES = Text("Place in the first round's order", "第1ラウンドの手番順")


def stats(
    game: flags.GameName,
    players: Annotated[int, typer.Option(min=2, help="How many play each game.")] = 2,
    games: Annotated[
        int | None,
        typer.Option(min=1, max=10**12, help="How many to play: 10,000, or 100 with --round."),
    ] = None,
    round_: Annotated[
        int | None, typer.Option("--round", help="Try every card as this round begins, in points.")
    ] = None,
    seed: flags.Seed = None,
    option: flags.Options = None,
    workers: flags.WorkerCount = None,
    scheduler: flags.Scheduler = None,
    as_json: flags.AsJson = False,
    lang: flags.Lang = None,
) -> None:
    """Measure what each card and seat is worth, in games between hard bots."""
    from tomarigi.lab._stats import Study, measure
    from tomarigi.lab._workers import open_workers

    with open_terminal(lang) as terminal:
        module = module_named(game)
        module.require_brain()
        rules = module.rules()
        options = flags.read_options(rules, players, option)
        seed = secrets.randbelow(10**9) if seed is None else seed
        games = games or (10_000 if round_ is None else 100)
        study = Study(rules.name, players, options, games, seed, round_)
        with (
            open_workers(workers, scheduler) as pool,
            terminal.progress(rules.title, games) as advance,
        ):
            result = measure(study, pool, advance)
        if as_json:
            terminal.write_json(result)
        else:
            _show(terminal, result, module)


def _show(terminal: Terminal, result: Json, game: GameModule) -> None:
    from rich import box
    from rich.table import Table

    words, catalogue = terminal.words, game.rules().catalogue(terminal.language)
    kinds = [(cards.kind, cards.heading, catalogue[cards.shelf]) for cards in game.dealt]
    kinds.append(("places", _PLACES, {}))
    in_points = "round" in result
    form, change = "+.1%", words("Win chance", "勝率の増減")
    if in_points:
        form, change = "+.1f", words("Points", "点差の増減")
    for kind, heading, cards in kinds:
        if kind not in result:
            continue
        table = Table(heading.to(terminal.language), box=box.ROUNDED)
        for column in (change, words("95% interval", "95%信頼区間")):
            table.add_column(column, justify="right")
        for entry in result[kind]:
            name = cards.get(entry["id"], {}).get("name", entry["id"])
            interval = " … ".join(f"{end:{form}}" for end in entry["interval"] or ())
            table.add_row(name, f"{entry['worth']:{form}}", interval)
        terminal.show(table)
    games, seed = result["games"], result["seed"]
    usual = Text("a fair share of wins", "平均的な勝率")
    if in_points:
        when = result["round"]
        usual = Text(f"an average card in round {when}", f"第{when}ラウンドの平均的なカード")
    terminal.say(
        Text(
            f"Against {usual.en}, over {games:,} games. Seed {seed}.",
            f"{games:,}ゲームで測った、{usual.ja}との差です。シードは{seed}です。",
        ),
        "dim",
    )
