"""One of today's bots against those of an earlier release, each deal from every seat.

The release needs an environment of its own:

    git worktree add ../release 71f4769
    python3 -m venv ../release/.venv && ../release/.venv/bin/pip install ../release
    .venv/bin/python benchmarks/release_match.py hens hard --python ../release/.venv/bin/python

Both engines deal from one seed and play every move. The match stops if they ever differ on the
scores or on the release's legal moves. Intervals are 95%, over deals; a shared win is split.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from typing import Any

import tomarigi
from tomarigi._core.fields import Json
from tomarigi.lab._arena import Showing, Standing, mixed_seed, win_shares

SEATS_SCRIPT = Path(__file__).with_name("release_seats.py")


class Release:
    """The release's copy of the game in play. It is told the moves when it is next asked."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self._process = process
        self.start: Json | None = None
        self.moves: list[str] = []
        if self._read() == tomarigi.__file__:
            sys.exit("That Python runs this very copy of Tomarigi, not a release.")

    def catch_up(self, game: tomarigi.Game) -> Any:
        asked = json.dumps({"start": self.start, "moves": self.moves})
        print(asked, file=self._process.stdin, flush=True)
        self.start, self.moves = None, []
        reply, table = self._read(), [game.scores(), sorted(game.legal_moves())]
        if reply["table"] != table:
            sys.exit(f"In turn {game.turn} the release has {reply['table']}, and we {table}.")
        return reply

    def _read(self) -> Any:
        assert self._process.stdout is not None
        return json.loads(self._process.stdout.readline() or sys.exit("The release has stopped."))


def play_deal(release: Release, match: Json, deal: int) -> list[Showing]:
    """How our bot did, and then the release's on average."""
    players, seed = match["players"], mixed_seed(match["seed"], deal)
    ours, theirs = Showing(), Showing()
    for our_seat in range(players):
        game = tomarigi.new_game(match["game"], players, seed)
        seeds = [mixed_seed(seed, our_seat, seat) for seat in range(players)]
        release.start = match | {"seed": seed, "level": match["rival"], "bot_seeds": seeds}
        bot = tomarigi.bot(match["bot"], seeds[our_seat])
        while (seat := game.to_move) is not None:
            if seat == our_seat:
                view, began = game.view(seat), time.thread_time()
                move = bot.choose(view)
                ours.seconds += time.thread_time() - began
            else:
                reply = release.catch_up(game)
                move = reply["move"]
                theirs.seconds += reply["seconds"]
            game.apply(move)
            release.moves.append(move)
        release.catch_up(game)
        for seat, (share, score) in enumerate(zip(win_shares(game), game.scores(), strict=True)):
            showing, games = (ours, players) if seat == our_seat else (theirs, players**2 - players)
            showing.win_share += share / games
            showing.score += score / games
            showing.turns += game.turn / players
    return [ours, theirs]


def played_before(results: Path | None, match: Json) -> dict[int, list[Showing]]:
    lines = results.read_text().splitlines() if results and results.exists() else []
    rows = [json.loads(line) for line in lines]
    if any(row["match"] != match for row in rows):
        sys.exit(f"{results} holds another match.")
    return {row["deal"]: [Showing(**one) for one in row["showings"]] for row in rows}


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game")
    parser.add_argument("bot", help="today's level")
    parser.add_argument("rival", nargs="?", help="the release's level; by default, the same")
    parser.add_argument("--python", required=True, help="a Python that has the release")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2026, help="tune on another")
    parser.add_argument("--results", type=Path, help="a file to resume; a new one for a new bot")
    given = parser.parse_args()
    if given.players < 2 or given.deals < 1:
        parser.error("a match needs two players and a deal")
    given.rival = given.rival or given.bot
    return given


def main() -> None:
    given = read_arguments()
    match = {key: getattr(given, key) for key in ("game", "bot", "rival", "players", "seed")}
    played = played_before(given.results, match)
    standings = [Standing(given.bot), Standing(f"released {given.rival}")]
    with ExitStack() as stack:
        process = subprocess.Popen(
            [given.python, str(SEATS_SCRIPT)],
            env={name: value for name, value in os.environ.items() if name != "PYTHONPATH"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        release = Release(stack.enter_context(process))
        file = stack.enter_context((given.results or Path(os.devnull)).open("a"))
        for deal in range(given.deals):
            if deal not in played:
                played[deal] = play_deal(release, match, deal)
                row = {"match": match, "deal": deal, "showings": list(map(asdict, played[deal]))}
                print(json.dumps(row), file=file, flush=True)
            for standing, showing in zip(standings, played[deal], strict=True):
                standing.add(showing)
    bots = [standing.to_dict() for standing in standings]
    print(json.dumps(match | {"games": given.deals * given.players, "bots": bots}, indent=2))


if __name__ == "__main__":
    main()
