"""Crumbs, a whole game in one file: an example of all that Tomarigi needs of a new one.

In each of three rounds, every sparrow either pecks, for 1 crumb, or scratches, for a roll of
0 to 3. The most crumbs win.
"""

from rich.table import Table

from tomarigi._core.chance import NO_CHANCE, Chance
from tomarigi._core.fields import inside, read_list, read_number, read_object, refuse
from tomarigi._core.rules import Passage, Rules, Stream
from tomarigi._core.state import NOBODY
from tomarigi._core.text import Text, plural
from tomarigi._kit.module import Bots, GameModule
from tomarigi._kit.plain_state import PlainState
from tomarigi._kit.terminal import Drawing

ROUNDS = 3
PECK, SCRATCH = 0, 1  # moves are numbers, which `notations` spells
DIE, SIDES = 0, 4  # the one stream of chance
GAINED = 0  # the one kind of event
POSITION = Text("The position", "局面")


class Garden(PlainState):
    """The hot half: a game in progress."""

    def __init__(self, crumbs, turn, chance):
        super().__init__(len(crumbs), chance)
        self.crumbs, self.turn = list(crumbs), turn
        self._offer_next()

    def _offer_next(self):
        self.to_move = self.turn % self.seats if self.turn < ROUNDS * self.seats else NOBODY
        self.move_count = 0
        for move in self.moves_of(self.to_move):
            self.offer(move)

    def resolve(self, seat, move):
        gain = 1 if move == PECK else self.chance.roll(DIE, SIDES)
        self.crumbs[seat] += gain
        self.tell(GAINED, seat, gain, self.turn // self.seats + 1)
        self.turn += 1
        self._offer_next()

    def is_waiting(self, seat):
        return seat == self.to_move != NOBODY

    def moves_of(self, seat):
        return [PECK, SCRATCH] if self.is_waiting(seat) else []

    def score(self, side):
        return self.crumbs[side]

    def standing(self, side):
        return self.score(side)  # no tie-break

    def clone(self):
        copy = Garden(self.crumbs, self.turn, self.chance.clone())
        copy.copy_progress(self)
        return copy

    def seen_by(self, seat):
        return Garden(self.crumbs, self.turn, NO_CHANCE)  # only the future is secret

    def sample(self, seat, seed):
        return Garden(self.crumbs, self.turn, Chance(seed, False))


class CrumbsRules(Rules):
    """The cold half: set-up, files and words."""

    name, title = "crumbs", Text("Crumbs", "パンくず")
    seat_counts = range(2, 5)
    notations = ["peck", "scratch"]  # noqa: RUF012
    streams = (Stream("die", [str(side) for side in range(SIDES)]),)
    part_names = {"crumbs": Text("Crumbs", "パンくず")}  # noqa: RUF012

    def read_options(self, seats, given):
        return read_object(given, self.title, keys=())

    def deal(self, seats, options, chance):
        return Garden([0] * seats, 0, chance)

    def read_position(self, position, chance):
        fields = read_object(position, POSITION, ("game", "turn", "players"), ["players"])
        crumbs = []
        for written in read_list(fields["players"], POSITION, self.seat_counts[-1]):
            player = read_object(written, POSITION, ("name", "crumbs"))
            crumbs.append(read_number(player.get("crumbs", 0), inside(POSITION, "crumbs"), 0, 99))
        if len(crumbs) not in self.seat_counts:
            refuse(POSITION, "it needs two players or more.", "プレイヤーが2人以上必要です。")
        turn = read_number(fields.get("turn", 0), inside(POSITION, "turn"), 0, ROUNDS * len(crumbs))
        return Garden(crumbs, turn, chance)

    def write_position(self, state):
        players = [{"crumbs": crumbs} for crumbs in state.crumbs]
        return {"game": self.name, "turn": state.turn, "players": players}

    def describe(self, seen, seat):
        return {
            "round": min(seen.turn // seen.seats + 1, ROUNDS),
            "active": None if seen.to_move == NOBODY else seen.to_move,
            "players": [{"crumbs": crumbs} for crumbs in seen.crumbs],
        }

    def score_parts(self, state, side):
        return {"crumbs": state.crumbs[side]}

    def catalogue(self, language):
        return {"title": self.title.to(language), "rounds": ROUNDS}

    def prompt(self, seen, seat, names):
        return Text("Peck or scratch?", "ついばみますか、掘りますか。")

    def label(self, seen, seat, move, names):
        if move == PECK:
            return Text("Peck 1 crumb", "ついばむ（1個）")
        return Text("Scratch for 0 to 3", "掘る（0〜3個）")

    def refusal(self, seen, seat, move):
        raise AssertionError("Both moves are always legal.")

    def narrate(self, event, seat, names):
        _, who, gain, _ = event
        return Text(
            f"{names[who]} found {plural(gain, 'crumb')}.",
            f"{names[who]}がパンくずを{gain}個見つけました。",
        )

    def passages(self, state, events):
        for index, (_, who, _, round_) in reversed(list(enumerate(events))):
            yield Passage(index, round_, active=who)

    def gist(self, turn, finished):
        [(_, _, gain, _)] = turn
        return [Text(f"found {plural(gain, 'crumb')}", f"パンくず{gain}個")]


class Board(Drawing):
    """The table in the terminal, drawn from a view's JSON data."""

    def whole(self, view):
        table = Table("", self.catalogue["title"])
        for name, player in zip(self.names, view["players"], strict=True):
            table.add_row(name, "•" * player["crumbs"])
        return table

    for_turn = reminder = whole


RULES = CrumbsRules()  # a pickled game finds its rules under this name

# The entry point `crumbs = crumbs:CRUMBS`, in the group `tomarigi.games`, adds it to Tomarigi.
CRUMBS = GameModule(
    name=RULES.name,
    title=RULES.title,
    load_rules=lambda: RULES,
    load_bots=lambda: Bots(easy=lambda *_: PECK, medium=lambda *_: SCRATCH),
    load_board=lambda: Board,
)
