"""Measure the card finder's tier lists. Run it again whenever Wingspan's network changes.

A study whose file exists is kept, so empty the folder first; a stopped run then resumes.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from tomarigi._core.fields import Json
from tomarigi._kit.registry import module_named
from tomarigi.lab._stats import Study, measure
from tomarigi.lab._workers import open_workers

FOLDER = Path(__file__).parents[1] / "src/tomarigi/_games/wingspan/finder/studies"
MIXES = {
    "base": ("base", (2, 3, 4, 5)),
    "european": ("base,european", (2,)),
    "oceania": ("base,oceania", (2,)),
    "asia": ("base,asia", (2,)),
    "all": ("base,european,oceania,asia", (2, 3, 4, 5)),
}
WHOLE_GAMES = 10_000  # for the base game's two-player opening, which checks the other method
SEED = 2026


def studies() -> Iterator[tuple[str, Study]]:
    rules = module_named("wingspan").rules()
    for name, (sets, counts) in MIXES.items():
        for players in counts:
            options = rules.read_options(players, {"sets": sets, "swift_start": True})
            for round_ in range(1, 5):
                games = 16 if round_ == 1 else 48 if players == 2 else 24
                if name == "base" and round_ > 1:
                    games = 96  # so few birds leave the best ones free in only some games
                study = Study("wingspan", players, options, games, SEED, round_)
                if (name, players, round_) == ("base", 2, 1):
                    study = study._replace(games=WHOLE_GAMES, round=None)
                yield f"{name}-{players}-players-round-{round_}.json", study


def written(result: Json) -> str:
    """A line for each card, without the digits that mean nothing."""
    digits = 2 if "round" in result else 4
    rounded = json.loads(json.dumps(result), parse_float=lambda it: round(float(it), digits))
    return json.dumps(rounded, separators=(",", ":")).replace('{"id"', '\n{"id"') + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workers", type=int)
    with open_workers(parser.parse_args().workers) as workers:
        FOLDER.mkdir(exist_ok=True)
        for name, study in studies():
            if not (FOLDER / name).exists():
                result = measure(study, workers, lambda _games: None)
                (FOLDER / name).write_text(written(result), newline="\n")
                print(name, flush=True)


if __name__ == "__main__":
    main()
