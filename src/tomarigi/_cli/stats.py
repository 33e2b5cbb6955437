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
    games: Annotated[int, typer.Option(min=1, max=10**12, help="How many games to play.")] = 10_000,
    seed: flags.Seed = None,
    option: flags.Options = None,
    workers: flags.WorkerCount = None,
    scheduler: flags.Scheduler = None,
    as_json: flags.AsJson = False,
    lang: flags.Lang = None,
) -> None:
    """Measure what each card and seat is worth in win chance, in games between hard bots."""
    from tomarigi.lab._stats import Study, measure
    from tomarigi.lab._workers import open_workers

    with open_terminal(lang) as terminal:
        module = module_named(game)
        module.require_brain()
        rules = module.rules()
        options = flags.read_options(rules, players, option)
        seed = secrets.randbelow(10**9) if seed is None else seed
        with (
            open_workers(workers, scheduler) as pool,
            terminal.progress(rules.title, games) as advance,
        ):
            result = measure(Study(rules.name, players, options, games, seed), pool, advance)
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
    for kind, heading, cards in kinds:
        if kind not in result:
            continue
        table = Table(heading.to(terminal.language), box=box.ROUNDED)
        for column in (words("Win chance", "勝率の増減"), words("95% interval", "95%信頼区間")):
            table.add_column(column, justify="right")
        for entry in result[kind]:
            name = cards.get(entry["id"], {}).get("name", entry["id"])
            interval = " … ".join(f"{end:+.1%}" for end in entry["interval"] or ())
            table.add_row(name, f"{entry['worth']:+.1%}", interval)
        terminal.show(table)
    games, seed = result["games"], result["seed"]
    terminal.say(
        Text(
            f"Against a fair share of wins, over {games:,} games. Seed {seed}.",
            f"{games:,}ゲームで測った、平均的な勝率との差です。シードは{seed}です。",
        ),
        "dim",
    )
