"""How much the server takes from anyone. docs/http.md states these figures."""

import ipaddress
import math
import time
from collections import OrderedDict
from functools import lru_cache

from tomarigi._server.problems import Problem

BODY_BYTES = 64 * 1024
RECORD_BYTES = 256 * 1024  # for a hint: five players' record, indented, is about half of it
BODY_SECONDS = 10.0
NESTING = 8
SOCKET_MESSAGE_BYTES = 4096
SOCKETS = 4000
SPECTATORS_PER_TABLE = 100
SOCKETS_PER_SEAT = 20
ATTEMPTS_PER_CHALLENGE = 100
TABLES_IN_MEMORY = 2000  # besides those being watched
TABLES_WAITING_FOR_BOTS = 1000
COACH_JOBS = 400  # hints waiting on one server, and again reviews
COACH_JOBS_EACH = 50  # of one player, or of an address's other callers together
DEVICES_PER_PLAYER = 20  # and as many private links
PLAYERS_PER_BROWSER = 12
SETTINGS_BYTES = 32 * 1024
TABLES_LISTED = 200  # of a player's unfinished tables, and again of the finished
RESULTS_PER_PAGE = 1000
RESULTS_BROUGHT = 5000  # a player with this many can bring no more
LONGEST_CLOCK = 30 * 24 * 3600
LEAGUE_MEMBERS = 100
LEAGUE_ROUNDS = 50
LEAGUES_PER_PLAYER = 100
PUSHES_UNDER_WAY = 2000
ACCURACIES_LISTED = 200
PUZZLES_TRIED = 5  # of a player's costliest decisions in one game
PUZZLES_KEPT = 500  # for each player and game
MESSAGE_LETTERS = 140
MESSAGES_KEPT = 30
MESSAGES_AT_ONCE, MESSAGES_SECONDS = 8, 30  # for one seat

_ADDRESSES_REMEMBERED = 10_000


class Bucket:
    """Allows `burst` at once, and `per_second` for ever."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left, self._counted = float(burst), time.monotonic()

    def spend(self, amount: int = 1) -> None:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted) * self._per_second)
        self._counted = now
        if self._left < amount:
            wait = math.ceil((amount - self._left) / self._per_second)
            raise Problem(
                429,
                f"Too many requests from your address. Try again in {wait} s.",
                f"リクエストが多すぎます。{wait}秒後にやり直してください。",
                retry_after=wait,
            )
        self._left -= amount


class Allowance:
    """One address's share. Programs on the server's own machine get far more."""

    def __init__(self, own_machine: bool, network: str = "") -> None:
        self.network = network
        self.requests = Bucket(20_000, 2000) if own_machine else Bucket(2000, 100)
        self.tables = Bucket(20_000, 50) if own_machine else Bucket(100, 0.1)
        self.lookups = Bucket(5000, 500) if own_machine else Bucket(300, 10)
        self.uploads = Bucket(2000, 50) if own_machine else Bucket(20, 0.2)
        self.hints = Bucket(2000, 50) if own_machine else Bucket(200, 2)
        self.reviews = Bucket(2000, 50) if own_machine else Bucket(100, 0.1)
        self.players = Bucket(20_000, 50) if own_machine else Bucket(100, 0.1)  # and devices
        self.adoptions = Bucket(20_000, 50) if own_machine else Bucket(2000, 1)
        self.exports = Bucket(2000, 50) if own_machine else Bucket(20, 0.02)
        self.qr_codes = Bucket(100, 2)
        self.most_sockets = SOCKETS if own_machine else 200
        self.sockets = 0


class Allowances:
    def __init__(self) -> None:
        self._known: OrderedDict[tuple[str, bool], Allowance] = OrderedDict()

    def of(self, host: str, own_machine: bool = False) -> Allowance:
        key = _network(host), own_machine
        if key not in self._known:
            self._known[key] = Allowance(own_machine, key[0])
            if len(self._known) > _ADDRESSES_REMEMBERED:
                self._known.popitem(last=False)
        self._known.move_to_end(key)
        return self._known[key]


@lru_cache(maxsize=1024)
def _network(host: str) -> str:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return ""
    if isinstance(address, ipaddress.IPv6Address):
        address = address.ipv4_mapped or address
    if address.version == 6 and not address.is_loopback:
        return address.packed[:8].hex()  # one household holds a whole /64
    return str(address)


def too_many_sockets() -> Problem:
    return Problem(
        429,
        "Too many live connections. Close some tabs and try again.",
        "接続が多すぎます。タブをいくつか閉じてください。",
        retry_after=5,
    )


def bots_are_busy() -> Problem:
    return Problem(
        429,
        "The bots have too many games on. Try again shortly.",
        "ボットの対局が混み合っています。少し待ってからやり直してください。",
        retry_after=5,
    )
