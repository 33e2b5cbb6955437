"""A process in which bots think: a line of JSON in, a line out. It ends when its server does."""

import json
import logging
import os
import signal
import sys

from tomarigi._core.game import Game
from tomarigi._games import load
from tomarigi._kit.bots import Bot
from tomarigi._kit.bots.own import make_bot


def play_turn(game: Game, seat: int, player: Bot) -> list[str]:
    """Play until the turn ends or someone else must decide. The bot gets only its view."""
    turn, moves = game.turn, []
    while seat in game.waiting and game.turn == turn:
        moves.append(player.choose(game.view(seat)))
        game.apply(moves[-1], seat)
    return moves


def leave_the_terminal_to_the_server() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    logging.getLogger("tomarigi").setLevel(logging.ERROR)  # the server has given any notice


def main() -> None:
    leave_the_terminal_to_the_server()
    replies = os.dup(sys.stdout.fileno())
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # an own bot may print
    for line in sys.stdin.buffer:
        job = json.loads(line)
        moves = play_turn(load(job["record"], job["seed"]), job["seat"], make_bot(job["level"]))
        try:
            os.write(replies, json.dumps(moves).encode() + b"\n")
        except OSError:
            return


if __name__ == "__main__":
    main()
