"""`tomarigi round-robin`: ratings for many bots."""

import math
import secrets
from typing import Annotated

import typer

from tomarigi._cli import flags
from tomarigi._cli.terminal import Terminal, open_terminal, printable
from tomarigi._core.fields import Json, refuse
from tomarigi._core.names import quoted
from tomarigi._core.text import Text, plural
from tomarigi._games import rules_of

_BOTS = Text("Bots", "ボット")


def round_robin(
    game: flags.GameName,
    bots: Annotated[
        list[str],
        typer.Argument(metavar="BOT...", help="Two or more, each a level or module:Class."),
    ],
    games: Annotated[
        int, typer.Option(min=1, max=10**12, help="For each pair, rounded up to an even number.")
    ] = 200,
    seed: flags.Seed = None,
    option: flags.Options = None,
    workers: flags.WorkerCount = None,
    scheduler: flags.Scheduler = None,
    as_json: flags.AsJson = False,
    lang: flags.Lang = None,
) -> None:
    """Rate bots by two-player matches between every pair of them."""
    from tomarigi._core.extras import extra
    from tomarigi.lab._arena import Match
    from tomarigi.lab._workers import open_workers

    with open_terminal(lang) as terminal:
        rules, names = rules_of(game), flags.read_bots(game, bots)
        if len(names) < 2:
            refuse(_BOTS, "name at least two.", "2つ以上指定してください。")
        for name in names:
            if names.count(name) > 1:
                refuse(
                    _BOTS, f"{quoted(name)} is given twice.", f"{quoted(name)} が重複しています。"
                )
        field = Match(
            game=rules.name,
            bots=names,
            options=flags.read_options(rules, 2, option),
            deals=-(-games // 2),
            seed=secrets.randbelow(10**9) if seed is None else seed,
        )
        with extra("ratings"):
            from tomarigi.lab._round_robin import play_round_robin
        with (
            open_workers(workers, scheduler, most=field.deals) as pool,
            terminal.progress(rules.title, 2 * field.deals * math.comb(len(names), 2)) as advance,
        ):
            result = play_round_robin(field, pool, lambda: advance(2))
        if as_json:
            terminal.write_json(result)
        else:
            _show(terminal, result)


def _show(terminal: Terminal, result: Json) -> None:
    from rich import box
    from rich.table import Table

    words = terminal.words
    table = Table(box=box.ROUNDED)
    table.add_column(words("Bot", "ボット"), overflow="fold")
    for heading in (
        words("Rating", "レーティング"),
        words("95% interval", "95%信頼区間"),
        words("Wins", "勝率"),
        words("Mean score", "平均点"),
    ):
        table.add_column(heading, justify="right", no_wrap=True)
    for bot in result["bots"]:
        low, high = bot["rating_interval"]
        table.add_row(
            printable(bot["name"]),
            f"{bot['rating']:.0f}",
            f"{low:.0f} – {high:.0f}",
            f"{bot['win_rate']:.1%}",
            f"{bot['mean_score']:.1f}",
        )
    terminal.show(table)
    for bot in result["bots"]:
        if bot["win_rate"] in (0, 1):
            name = bot["name"]
            terminal.say(
                Text(
                    f"{name} won every game, so it may be far stronger than its rating.",
                    f"{name} は全勝なので、レーティングよりずっと強い可能性があります。",
                )
                if bot["win_rate"]
                else Text(
                    f"{name} lost every game, so it may be far weaker than its rating.",
                    f"{name} は全敗なので、レーティングよりずっと弱い可能性があります。",
                )
            )
    games, each, seed = result["games"], result["pairs"][0]["games"], result["seed"]
    terminal.say(
        Text(
            f"{plural(games, 'game')}: {each} for each pair. Seed {seed}.",
            f"組み合わせごとに{each}ゲーム、計{games}ゲーム対戦しました。シードは{seed}です。",
        ),
        "dim",
    )
