"""Who gets a worker next: people before the rest, and each person in turn."""

import asyncio
import bisect
import math
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

_NEWS_SECONDS = 1.0
_NEW_SHARE = 0.3  # of the usual length of a job, which the latest one decides


class Need(IntEnum):
    WAITING = 0  # a person can do nothing until it is done
    WATCHING = 1
    NOBODY = 2


class Wait(NamedTuple):
    ahead: int  # jobs, with those under way
    seconds: int | None  # an estimate, once a job has been timed


Watch = Callable[[Wait], Awaitable[None]]


@dataclass(eq=False)
class _Ticket:
    owner: str
    lap: int
    need: Callable[[], Need]
    called: asyncio.Event = field(default_factory=asyncio.Event)
    spare: bool = False  # it was called though nobody was waiting for it


class FairQueue:
    """An owner's second job goes behind everyone's first. The last place is kept for `WAITING`."""

    def __init__(self, places: int) -> None:
        self._places = places
        self._waiting: list[_Ticket] = []
        self._working: list[_Ticket] = []
        self._lap = 0
        self._usual_seconds: float | None = None

    def __len__(self) -> int:
        return len(self._waiting) + len(self._working)

    def held_by(self, owner: str) -> int:
        return sum(ticket.owner == owner for ticket in (*self._waiting, *self._working))

    @asynccontextmanager
    async def turn(
        self, owner: str, watch: Watch | None = None, need: Callable[[], Need] | None = None
    ) -> AsyncIterator[None]:
        """`watch` hears of the wait each second, and may raise to leave the queue."""
        laps = [it.lap + 1 for it in (*self._waiting, *self._working) if it.owner == owner]
        ticket = _Ticket(owner, max([self._lap, *laps]), need or (lambda: Need.WAITING))
        bisect.insort(self._waiting, ticket, key=lambda it: it.lap)
        try:
            self.call()
            while watch and not ticket.called.is_set():
                await watch(self._wait_of(ticket))
                await _briefly(ticket.called)
            await ticket.called.wait()
            began = time.monotonic()
            yield
            took = time.monotonic() - began
            usual = self._usual_seconds or took
            self._usual_seconds = usual + _NEW_SHARE * (took - usual)
        finally:
            (self._working if ticket.called.is_set() else self._waiting).remove(ticket)
            self.call()

    def call(self) -> None:
        """Fill the free places. Call it when a job's need may have grown."""
        while self._waiting and len(self._working) < self._places:
            ticket = next((it for it in self._waiting if it.need() is Need.WAITING), None)
            if ticket is None:
                if sum(it.spare for it in self._working) >= max(1, self._places - 1):
                    return
                ticket = min(self._waiting, key=lambda it: it.need())
                ticket.spare = True
            self._waiting.remove(ticket)
            self._working.append(ticket)
            self._lap = max(self._lap, ticket.lap)
            ticket.called.set()

    def _wait_of(self, ticket: _Ticket) -> Wait:
        ahead, usual = self._waiting.index(ticket) + len(self._working), self._usual_seconds
        return Wait(ahead, None if usual is None else math.ceil(ahead * usual / self._places))


async def _briefly(event: asyncio.Event) -> None:
    try:
        await asyncio.wait_for(event.wait(), _NEWS_SECONDS)
    except TimeoutError:
        return
