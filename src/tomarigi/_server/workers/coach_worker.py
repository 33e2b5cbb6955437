"""A process in which the coach thinks: a line of JSON in; lines of progress and an answer out."""

import json
import os
import sys
from contextlib import suppress

from tomarigi._core.errors import Refusal
from tomarigi._core.fields import Json
from tomarigi._core.text import Language
from tomarigi._games import load
from tomarigi._kit.coach.hint import hint
from tomarigi._kit.coach.keeps import grade_keep
from tomarigi._kit.coach.retry import retry
from tomarigi._kit.coach.review import Review
from tomarigi._server.workers.worker import leave_the_terminal_to_the_server

_BOTH: tuple[Language, ...] = ("en", "ja")


def _answer(job: Json) -> Json:
    """A review is kept for whoever asks next, so it comes in both languages."""
    if job["task"] == "review":
        review = Review(job["record"], lambda done: _send({"progress": done}))
        return {language: review.to_dict(job["names"][language], language) for language in _BOTH}
    game = load(job["record"], seed=0)
    if job["task"] == "keep":
        return grade_keep(game.view(job["seat"]), job["moves"], job["names"], job["language"])
    if job["task"] == "retry":
        return retry(game, job["seat"], job["moves"], job["names"], job["language"])
    return hint(game.view(job["seat"]), job["names"], job["language"])


def _send(message: Json) -> None:
    sys.stdout.buffer.write(json.dumps(message).encode() + b"\n")
    sys.stdout.buffer.flush()


def main() -> None:
    leave_the_terminal_to_the_server()
    # The server may kill this process in mid-review, and that is no leak to warn of.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    if sys.platform != "win32":
        os.nice(int(sys.argv[1]))
    with suppress(BrokenPipeError):  # the server has gone
        for line in sys.stdin.buffer:
            try:
                _send({"answer": _answer(json.loads(line))})
            except Refusal as refusal:
                _send({"refusal": refusal.text})


if __name__ == "__main__":
    main()
