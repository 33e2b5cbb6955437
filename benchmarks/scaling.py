"""How an arena scales: two workers against one, and peak memory over a run ten times longer."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ARENA = [sys.executable, "-m", "tomarigi", "arena", "wingspan", "medium", "medium", "--seed", "1"]
GAMES = 600


def run(games: int, workers: int, *flags: str) -> tuple[float, int]:
    """Wall-clock seconds, start-up included, and the largest process's peak memory."""
    command = [*ARENA, "--games", str(games), "--workers", str(workers), *flags]
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as arena:
        _, status, usage = os.wait4(arena.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed")
    return time.perf_counter() - began, usage.ru_maxrss


def main() -> None:
    one, two = (run(10 * GAMES, workers)[0] for workers in (1, 2))
    with tempfile.TemporaryDirectory() as folder:
        short, long = (
            run(games, 2, "--parquet", str(Path(folder, f"{games}.parquet")))[1]
            for games in (GAMES, 10 * GAMES)
        )
    figures = {
        "games_per_second_on_one_worker": round(10 * GAMES / one),
        "two_workers_against_one": round(one / two, 2),
        "peak_memory_of_a_run_ten_times_longer": round(long / short, 2),
    }
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
