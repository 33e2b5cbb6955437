"""`tomarigi train`: self-play training of a game's value network."""

from pathlib import Path
from typing import Annotated

import typer

from tomarigi._cli import flags
from tomarigi._cli.terminal import open_terminal
from tomarigi._core.errors import InvalidInput
from tomarigi._core.text import Text
from tomarigi._kit.registry import module_named


def train(
    game: flags.GameName,
    games: Annotated[
        int | None, typer.Option(min=1, help="In all; by default, as for the shipped network.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="The run's folder; by default, training/GAME. It resumes.")
    ] = None,
    start: Annotated[
        Path | None,
        typer.Option(
            exists=True, dir_okay=False, help="A network to begin from, in place of random weights."
        ),
    ] = None,
    seed: Annotated[int, typer.Option(help="For a new run.")] = 0,
    workers: flags.WorkerCount = None,
    scheduler: flags.Scheduler = None,
    lang: flags.Lang = None,
) -> None:
    """Train a value network by self-play."""
    from tomarigi._core.extras import extra
    from tomarigi.lab._workers import open_workers

    with open_terminal(lang) as terminal:
        module = module_named(game)
        plan = module.training()
        with extra("train"):
            from tomarigi.lab._training.plot import plot_curve
            from tomarigi.lab._training.run import Run

        folder, total = out or Path("training", module.name), games or plan.games
        try:
            folder.mkdir(parents=True, exist_ok=True)
            run = Run(module.name, folder, seed, start)
            with (
                open_workers(workers, scheduler) as pool,
                terminal.progress(module.title, max(total - run.games, 0)) as advance,
            ):
                for played in run.train(total, pool):
                    advance(played)
            plot_curve(run.curve, module.title.en, folder / "curve.png")
        except OSError as error:
            raise InvalidInput(
                Text(
                    f"Cannot use {folder}: {error.strerror}.",
                    f"{folder} を使えません：{error.strerror}",
                )
            ) from None
        terminal.say(
            Text(
                f"After {run.games:,} games, the network and its learning curve are in {folder}.",
                f"{run.games:,}ゲームの学習を終えました。"
                f"ネットワークと学習曲線は {folder} にあります。",
            )
        )
