"""A process in which the coach thinks: a line of JSON in; lines of progress and an answer out."""

import json
import os
import sys
from contextlib import suppress

from tomarigi._core.errors import Refusal
from tomarigi._core.fields import Json
from tomarigi._games import load
from tomarigi._kit.coach.hint import hint
from tomarigi._kit.coach.keeps import grade_keep
from tomarigi._kit.coach.retry import retry
from tomarigi._server.study.jobs import JOBS
from tomarigi._server.workers.worker import leave_the_terminal_to_the_server


def _answer(job: Json) -> Json:
    if stored := JOBS.get(job["task"]):
        return stored(job, lambda done: _send({"progress": done}))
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
