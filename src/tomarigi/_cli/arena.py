"""`tomarigi arena`: a match between bots."""

import secrets
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from tomarigi._cli import flags
from tomarigi._cli.terminal import Terminal, open_terminal, printable
from tomarigi._core.fields import Json
from tomarigi._core.text import Text, plural
from tomarigi._games import new_game, rules_of


def arena(
    game: flags.GameName,
    bots: Annotated[
        list[str], typer.Argument(metavar="BOT...", help="For each seat, a level or module:Class.")
    ],
    games: Annotated[
        int, typer.Option(min=1, max=10**12, help="Rounded up, to share the seats fairly.")
    ] = 200,
    seed: flags.Seed = None,
    option: flags.Options = None,
    workers: flags.WorkerCount = None,
    scheduler: flags.Scheduler = None,
    parquet: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write every game to this new file.")
    ] = None,
    decisions: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Also write every decision to this new folder."),
    ] = None,
    as_json: flags.AsJson = False,
    lang: flags.Lang = None,
) -> None:
    """Play a match between bots, each deal from every seat."""
    from tomarigi._core.extras import extra
    from tomarigi.lab._arena import Match, play_match, seatings
    from tomarigi.lab._workers import open_workers

    with open_terminal(lang) as terminal:
        rules, levels = rules_of(game), flags.read_bots(game, bots)
        per_deal = seatings(levels)
        match = Match(
            game=rules.name,
            bots=levels,
            options=flags.read_options(rules, len(bots), option),
            deals=-(-games // len(bots)) * len(bots) // per_deal,
            seed=secrets.randbelow(10**9) if seed is None else seed,
        )
        with ExitStack() as stack:
            keep = keep_decisions = None
            if decisions is not None:
                with extra("data"):
                    from tomarigi.lab._decision_files import DecisionFolder
                keep_decisions = stack.enter_context(DecisionFolder(decisions, match)).add
            if parquet is not None:
                with extra("data"):
                    from tomarigi.lab._parquet import GameFile
                keep = stack.enter_context(GameFile(parquet, match)).add
            pool = stack.enter_context(open_workers(workers, scheduler, most=match.deals))
            advance = stack.enter_context(terminal.progress(rules.title, match.deals * per_deal))
            result = play_match(match, pool, lambda: advance(per_deal), keep, keep_decisions)
        if as_json:
            terminal.write_json(result)
        else:
            _show(terminal, result)


def _has_automa(result: Json) -> bool:
    seats = len(result["bots"])
    return len(new_game(result["game"], seats, 0, **result["options"]).scores()) > seats


def _show(terminal: Terminal, result: Json) -> None:
    from rich import box
    from rich.table import Table

    words = terminal.words
    table = Table(box=box.ROUNDED)
    table.add_column(words("Bot", "ボット"), overflow="fold")
    automa = _has_automa(result)
    has_rival = automa or len(result["bots"]) > 1
    for heading in (
        words("Wins against the Automa", "対オートマ勝率") if automa else words("Wins", "勝率"),
        words("95% interval", "95%信頼区間"),
        words("Mean score", "平均点"),
        words("CPU per turn", "1手番のCPU時間"),
    ):
        table.add_column(heading, justify="right")
    for bot in result["bots"]:
        low, high = bot["win_rate_interval"]
        scores = bot["mean_score_interval"]
        margin = f" ± {scores[1] - bot['mean_score']:.1f}" if scores else ""
        table.add_row(
            printable(bot["name"]),
            f"{bot['win_rate']:.1%}" if has_rival else "–",
            f"{low:.1%} – {high:.1%}" if has_rival else "–",
            f"{bot['mean_score']:.1f}{margin}",
            f"{bot['seconds_per_turn'] * 1000:,.2f} ms",
        )
    terminal.show(table)
    games, deals, seed = result["games"], result["deals"], result["seed"]
    how = Text(", each from every seat", "席を入れ替えて") if games > deals else Text("", "")
    terminal.say(
        Text(
            f"{plural(games, 'game')}: {plural(deals, 'deal')}{how.en}. Seed {seed}.",
            f"{deals}通りの配り方で、{how.ja}計{games}ゲーム対戦しました。シードは{seed}です。",
        ),
        "dim",
    )
