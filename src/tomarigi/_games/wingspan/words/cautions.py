"""The legal moves that throw an action away, which a table asks about before it makes them."""

from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.effect import effect_of
from tomarigi._games.wingspan.rules.actions import ROWS
from tomarigi._games.wingspan.rules.moves import ACTION, SKIP, kind_of, subject_of
from tomarigi._games.wingspan.rules.player import COLUMNS
from tomarigi._games.wingspan.rules.steps import bird_of, left_of
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import BIRDS, BROWN, NO_CARD, NO_HABITAT

# By habitat. The feeder is never empty, so the forest always has food to give.
_NONE_TO_GAIN = {
    1: Text(
        "You have no bird with room for an egg, so this lays none.",
        "卵を置ける鳥がいないので、卵は1個も産めません。",
    ),
    2: Text(
        "There are no cards left, so this draws none.",
        "カードが残っていないので、1枚も引けません。",
    ),
}
_ONLY_POWERS = Text("Only the row's powers can be used.", "使えるのは、この列の鳥の能力だけです。")
_TURN_SPENT = Text("It still uses up your turn.", "それでも手番を1回使います。")
_NONE_TAKEN = (
    Text("This gives up the food that you can take.", "獲得できる餌を取らずに進みます。"),
    Text("This gives up the eggs that you can lay.", "産める卵を産まずに進みます。"),
    Text("This gives up the cards that you can draw.", "引けるカードを引かずに進みます。"),
)


def caution(seen: Table, seat: int, move: int) -> Text | None:
    if kind_of(move) == ACTION:
        return _of_action(seen, seat, subject_of(move))
    if move == SKIP and _is_first_gain(seen, seat):
        return _NONE_TAKEN[seen.row]
    return None


def _of_action(seen: Table, seat: int, habitat: int) -> Text | None:
    if ROWS[habitat].gain.is_possible(seen, seat, NO_CARD):
        return None
    player = seen.players[seat]
    row = [player.bird_at(habitat * COLUMNS + n) for n in range(player.row_size(habitat))]
    cause = _NONE_TO_GAIN[habitat]
    result = _ONLY_POWERS if any(BIRDS[bird].timing == BROWN for bird in row) else _TURN_SPENT
    return Text(f"{cause.en} {result.en}", cause.ja + result.ja)


def _is_first_gain(seen: Table, seat: int) -> bool:
    if seen.drafting or seen.row == NO_HABITAT:
        return False
    step, row = seen.top(), ROWS[seen.row]
    return (
        effect_of(step) is row.gain
        and bird_of(step) == NO_CARD
        and left_of(step) == seen.ruleset.mat.amount(seen.row, seen.players[seat].filled(seen.row))
    )
