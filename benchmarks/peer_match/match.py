"""Plays a Tomarigi bot against wingspan-rl 1.0.0, each deal from both seats. See README.md."""

import argparse
import json
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from shadow import Shadow

import tomarigi
from tomarigi._core.build import COMPILED
from tomarigi._core.fields import Json
from tomarigi.lab._tally import Tally

REFEREE = Path(__file__).with_name("referee.py")
SELF_PLAY = "peer"
TURNS = 26  # a player's, in one game


def read_settings() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer-python", required=True, help="a Python that has wingspan-rl")
    parser.add_argument("--bot", default="expert", help=f"a level, or `{SELF_PLAY}` for self-play")
    parser.add_argument("--peer", default="release", choices=["release", "random"])
    parser.add_argument("--deals", type=int, default=200, help="each is played twice")
    parser.add_argument("--first-deal", type=int, default=0)
    parser.add_argument("--results", type=Path, required=True, help="a file to add to and resume")
    parser.add_argument("--examples", type=Path, help="a file for the turns that differ")
    settings = parser.parse_args()
    if settings.deals < 1 or settings.first_deal < 0:
        parser.error("--deals must be 1 or more, and --first-deal 0 or more")
    try:
        bot_for(settings.bot, 0)
    except tomarigi.InvalidInput as error:
        parser.error(str(error))
    return settings


def bot_for(level: str, seed: int) -> tomarigi.Bot:
    return tomarigi.bot("random" if level == SELF_PLAY else level, seed)


def read_results(settings: argparse.Namespace) -> dict[tuple[int, int], Json]:
    lines = settings.results.read_text().splitlines() if settings.results.exists() else []
    try:
        return {
            (game["deal"], game["seat"]): game
            for game in map(json.loads, lines)
            if (game["bot"], game["peer"]) == (settings.bot, settings.peer)
        }
    except (ValueError, KeyError, TypeError):
        sys.exit(f"{settings.results} has a line that is not a game's result.")


def add_line(path: Path, data: Json) -> None:
    with path.open("a") as file:
        file.write(json.dumps(data) + "\n")


def serve(referee: subprocess.Popen[str], shadow: Shadow | None) -> Json:
    """Answer the referee until it is done with a game, or with starting up."""
    for line in referee.stdout or ():
        request, arguments = json.loads(line)
        if request == "done":
            return dict(arguments)
        print(json.dumps(getattr(shadow, request)(**arguments)), file=referee.stdin, flush=True)
    sys.exit("The peer's process stopped.")


def play(settings: argparse.Namespace, games: list[tuple[int, int]]) -> Iterator[Json]:
    command = [settings.peer_python, str(REFEREE), settings.peer]
    try:
        referee = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
    except OSError as error:
        sys.exit(f"Cannot run {command[0]}: {error.strerror}")
    with referee:
        serve(referee, None)
        for deal, seat in games:
            shadow = Shadow(bot_for(settings.bot, deal * 2 + seat), seat)
            order = {"deal": deal, "seat": seat, "self_play": settings.bot == SELF_PLAY}
            print(json.dumps(order), file=referee.stdin, flush=True)
            result = serve(referee, shadow)
            if settings.examples:
                for kind, example in shadow.examples.items():
                    add_line(settings.examples, {"kind": kind, "deal": deal, **example})
            yield {
                "bot": settings.bot,
                "peer": settings.peer,
                "deal": deal,
                "seat": seat,
                **result,
                "compiled": COMPILED,
                "seconds": shadow.seconds,
                "turns": shadow.turns,
                "overruled": shadow.overruled,
                "differences": shadow.differences,
            }


def summary(games: list[Json]) -> Json:
    """A deal's two games are not independent, so intervals are taken over deals."""
    deals = defaultdict(list)
    for game in games:
        deals[game["deal"]].append(game)

    def tally(key: str) -> Tally:
        tally = Tally()
        for pair in deals.values():
            tally.add(fmean(game[key] for game in pair))
        return tally

    def figure(key: str) -> Json:
        values = tally(key)
        interval = values.share_interval() if key == "win" else values.interval() or ()
        return {"mean": round(values.mean, 3), "95%": [round(end, 3) for end in interval]}

    def counts(key: str) -> Json:
        return dict(sum((Counter(game[key]) for game in games), Counter[str]()).most_common())

    return {
        "games": len(games),
        "compiled": all(game["compiled"] for game in games),
        **{key: figure(key) for key in ("win", "score", "peer_score")},
        "cpu_seconds_per_turn": round(tally("seconds").mean / TURNS, 4),
        "peer_cpu_seconds_per_turn": round(tally("peer_seconds").mean / TURNS, 4),
        "decisions": sum(game["decisions"] for game in games),
        "untranslated": counts("untranslated"),
        "overruled": counts("overruled"),
        "turns_compared": sum(game["turns"] for game in games),
        "differences": counts("differences"),
    }


def main() -> None:
    settings = read_settings()
    deals = range(settings.first_deal, settings.first_deal + settings.deals)
    # In self-play the swapped game would be the same game.
    seats = [0] if settings.bot == SELF_PLAY else [0, 1]
    wanted = [(deal, seat) for deal in deals for seat in seats]
    results = read_results(settings)
    if missing := [game for game in wanted if game not in results]:
        for number, game in enumerate(play(settings, missing), 1):
            add_line(settings.results, game)
            results[game["deal"], game["seat"]] = game
            print(f"{number}/{len(missing)}: {game['score']}–{game['peer_score']}", file=sys.stderr)
    print(json.dumps(summary([results[game] for game in wanted]), indent=2))


if __name__ == "__main__":
    main()
