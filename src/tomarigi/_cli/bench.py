"""`tomarigi bench`: the engine's speed."""

import math
from typing import Annotated

import typer

from tomarigi._cli import flags
from tomarigi._cli.terminal import Terminal, open_terminal
from tomarigi._core.fields import Json, refuse
from tomarigi._core.seeds import read_seed
from tomarigi._core.text import same
from tomarigi._games import rules_of


def bench(
    game: flags.GameName,
    players: Annotated[int, typer.Option(help="How many play each game.")] = 2,
    seconds: Annotated[float, typer.Option(help="The CPU time to spend.")] = 5,
    option: flags.Options = None,
    seed: flags.Seed = None,
    as_json: flags.AsJson = False,
    lang: flags.Lang = None,
) -> None:
    """Time uniformly random full games on one core."""
    from tomarigi.lab import _bench

    with open_terminal(lang) as terminal:
        if not 0 < seconds < math.inf:
            refuse(
                same("--seconds"),
                f"expected a number above 0, not {seconds:g}.",
                f"0より大きい数が必要ですが、{seconds:g} になっています。",
            )
        rules = rules_of(game)
        options = flags.read_options(rules, players, option)
        # A spinner's thread would be counted in the CPU time.
        terminal.err.print(terminal.words("Playing random games…", "ランダムに対戦しています…"))
        result = _bench.bench(rules, players, options, seconds, read_seed(seed))
        if as_json:
            terminal.write_json(result)
        else:
            _show(terminal, result, rules.title.to(terminal.language))


def _show(terminal: Terminal, result: Json, title: str) -> None:
    from rich import box
    from rich.table import Table

    words, players = terminal.words, result["players"]
    table = Table(words(f"{title} for {players}", f"{title}（{players}人）"), box=box.ROUNDED)
    table.add_column(
        words("compiled", "コンパイル済み")
        if result["compiled"]
        else words("interpreted", "インタープリタ"),
        justify="right",
    )
    table.add_row(
        words("Games per CPU-second", "CPU 1秒あたりのゲーム数"),
        f"{result['games_per_cpu_second']:,.0f}",
        style="bold",
    )
    table.add_row(
        words("  from a Python loop", "  Python のループから"),
        f"{result['python_loop_games_per_cpu_second']:,.0f}",
    )
    table.add_row(
        words("Decisions per game", "1ゲームの手数"), f"{result['decisions_per_game']:.1f}"
    )
    table.add_row("game.clone()", f"{result['clone_seconds'] * 1e6:.2f} µs")
    table.add_row(
        words("  as a share of a game", "  1ゲームに対する比"),
        f"1/{1 / result['clone_share_of_game']:.0f}",
    )
    terminal.show(table)
