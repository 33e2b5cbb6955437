"""Placing and spending Duet tokens (S10-S18). Compiled."""

from collections.abc import Sequence
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.drawing import DrawCards
from tomarigi._games.wingspan.powers.effect import (
    Effect,
    again,
    effect_of,
    follow,
    owner_of,
    row_of,
)
from tomarigi._games.wingspan.powers.feeder import GainFromFeeder, reroll
from tomarigi._games.wingspan.powers.laying import LayEggs
from tomarigi._games.wingspan.powers.tray_powers import renew_tray
from tomarigi._games.wingspan.powers.which import ANY_BIRD
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.duet_map import SPACES
from tomarigi._games.wingspan.rules.food import ANY_FOOD
from tomarigi._games.wingspan.rules.moves import (
    SKIP,
    TOKEN,
    TOKEN_FOR_FEEDER,
    TOKEN_FOR_TRAY,
    TOKEN_TO_RESET,
    kind_of,
    subject_of,
)
from tomarigi._games.wingspan.rules.scoring import tokens_of
from tomarigi._games.wingspan.rules.steps import FORCED, bird_of, memo_of, seat_of, with_memo
from tomarigi._games.wingspan.rules.table import IN_TURN, Table
from tomarigi._games.wingspan.sets.birds import BIRDS, NO_CARD, PINK
from tomarigi._games.wingspan.words.phrases import still_left
from tomarigi._games.wingspan.words.terms import bird_name, habitat_name, say, space_symbol


def _map_bonus(effect: Effect) -> Effect:
    effect.occasion = Text("the map's bonus", "マップのボーナス")
    return effect


_BONUSES: Final = vec[Effect](  # by habitat
    [_map_bonus(GainFromFeeder(ANY_FOOD)), _map_bonus(LayEggs(ANY_BIRD)), _map_bonus(DrawCards(1))]
)


@final
class PlaceToken(Effect):
    """The memo is the diet that paid for the bird."""

    kind = "place_token"

    def offer(self, table: Table, step: i64) -> None:
        bird, row = BIRDS[bird_of(step)], row_of(table, step)
        taken = tokens_of(table, 0) | tokens_of(table, table.sides() - 1)
        for at in range(len(SPACES)):
            space = SPACES[at]
            if (
                (taken >> at) & 1 == 0
                and space.habitat == row
                and space.matches(bird, memo_of(step))
            ):
                table.offer(TOKEN + at)
        table.offer(TOKEN_TO_RESET)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        player = owner_of(table, step)
        again(table, step)
        if move == TOKEN_TO_RESET:
            player.resets += 1
            table.new_resets += 1
            return
        player.tokens |= 1 << subject_of(move)
        if SPACES[subject_of(move)].has_bonus:
            follow(table, step, _BONUSES[row_of(table, step)])

    def prompt(self, seen: Table, step: i64, names: Sequence[str]) -> Text:
        line = Text(
            "Place a token for {bird} on a matching space of the map, or on the reset space{left}.",
            "{bird}のトークンを、マップの条件に合うマスかリセットのマスに置いてください{left}。",
        )
        if seen.offered()[0] == TOKEN_TO_RESET:
            line = Text(
                "No free space matches {bird}, so its token goes on the reset space{left}.",
                "{bird}に合う空きマスがないので、トークンはリセットのマスに置きます{left}。",
            )
        return say(line.en, line.ja, bird=bird_name(bird_of(step)), left=still_left(step, "個"))

    def declined(self, seen: Table, step: i64) -> Text:
        return Text("Place no second token", "2個目は置かない")

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != TOKEN:
            return None
        space = SPACES[subject_of(move)]
        if space.habitat != row_of(seen, step):
            line = Text(
                "That space is for a bird played in the {row}.",
                "そのマスは、{row}にプレイした鳥のためのマスです。",
            )
            return say(line.en, line.ja, row=habitat_name(space.habitat))
        if space.matches(BIRDS[bird_of(step)], memo_of(step)):
            return Text(
                "That space already has a token.", "そのマスには、すでにトークンがあります。"
            )
        return say(
            "That space asks for {it}.",
            "そのマスの条件は{it}です。",
            it=space_symbol(subject_of(move)),
        )


PLACE_TOKEN: Final = PlaceToken()


def earn_tokens(table: Table, step: i64) -> None:
    """For the bird that has just landed. One that counts double earns two (S18)."""
    tokens = 1 + i64(BIRDS[bird_of(step)].counts_double)
    place = PLACE_TOKEN.repeated(seat_of(step), bird_of(step), tokens)
    table.push(with_memo(place, table.foods_spent) | FORCED)
    table.foods_spent = 0


def _is_pink_power(step: i64) -> bool:
    """In the Automa's turn the player is still the active seat."""
    bird = bird_of(step)
    return bird != NO_CARD and BIRDS[bird].timing == PINK and effect_of(step).occasion is None


def offer_resets(table: Table, step: i64) -> None:
    """Beside the step's own moves, and even if it has none."""
    if (
        owner_of(table, step).resets > table.new_resets
        and seat_of(step) == table.active
        and table.stage == IN_TURN
        and effect_of(step).allows_reset(step)
        and not _is_pink_power(step)
    ):
        last = table.move_count - 1
        may_skip = last < 0 or table.moves[last] == SKIP
        table.move_count -= i64(last >= 0 and may_skip)
        table.offer(TOKEN_FOR_FEEDER)
        table.offer(TOKEN_FOR_TRAY)
        if may_skip:
            table.offer(SKIP)


def spend_token(table: Table, step: i64, move: i64) -> None:
    """The step stays, to be asked again."""
    owner_of(table, step).resets -= 1
    table.tell(events.TOKEN_SPENT, seat_of(step), move, 0)
    if move == TOKEN_FOR_FEEDER:
        reroll(table, step)
    else:
        renew_tray(table, step)
