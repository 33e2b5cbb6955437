"""Compares random two-player Wingspan games per CPU-second with wingspan-rl 1.0.0, in one run.

The peer needs an environment of its own:

    python3.12 -m venv ../peer && ../peer/bin/pip install wingspan-rl==1.0.0
    .venv/bin/python benchmarks/peer_speed.py --peer-python ../peer/bin/python

Ours needs the extra `rl`. The two engines take turns, so that a change of load falls on both.
"""

import argparse
import json
import statistics
import subprocess
import sys
from pathlib import Path
from typing import Any

OURS = [sys.executable, "-m", "tomarigi", "bench", "wingspan", "--players", "2", "--json"]
PEER_SCRIPT = Path(__file__).with_name("peer_games.py")
ENVIRONMENT = [sys.executable, str(PEER_SCRIPT.with_name("environment_games.py"))]


def result_of(command: list[str]) -> Any:
    try:
        done = subprocess.run(command, capture_output=True, text=True, check=False)
    except OSError as error:
        sys.exit(f"Cannot run {command[0]}: {error.strerror}")
    if done.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{done.stderr}")
    return json.loads(done.stdout)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--peer-python", required=True, help="a Python that has wingspan-rl")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=3, help="CPU time per engine and round")
    settings = parser.parse_args()
    if settings.rounds < 1:
        parser.error("--rounds must be 1 or more")

    rounds = []
    for seed in range(settings.rounds):
        peer = result_of([settings.peer_python, str(PEER_SCRIPT), str(settings.seconds), str(seed)])
        ours = result_of([*OURS, "--seconds", str(settings.seconds), "--seed", str(seed)])
        stepped = result_of([*ENVIRONMENT, str(settings.seconds), str(seed)])
        rounds.append(
            {
                "peer_games_per_cpu_second": peer,
                "games_per_cpu_second": ours["games_per_cpu_second"],
                "times_the_peer": ours["games_per_cpu_second"] / peer,
                "python_loop_times_the_peer": ours["python_loop_games_per_cpu_second"] / peer,
                "pettingzoo_times_the_peer": stepped / peer,
                "clones_per_game": 1 / ours["clone_share_of_game"],
            }
        )
        print(f"Round {seed + 1}: {rounds[-1]['times_the_peer']:.0f}×", file=sys.stderr)
    medians = {key: round(statistics.median(row[key] for row in rounds), 1) for key in rounds[0]}
    print(json.dumps({"compiled": ours["compiled"], **medians}, indent=2))


if __name__ == "__main__":
    main()
