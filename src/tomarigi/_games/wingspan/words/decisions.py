"""The decision before a seat, in words: the draft's own, or else the top step's effect's.

They are worked out from the seat's view, so they can hold no secret.
"""

from collections.abc import Sequence

from tomarigi._core.text import Text, sentences
from tomarigi._games.wingspan.powers.effect import effect_of
from tomarigi._games.wingspan.rules import draft, moves
from tomarigi._games.wingspan.rules.player import Player
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.words.moves import usual_label
from tomarigi._games.wingspan.words.phrases import NOT_DRAWN, NOT_IN_HAND, about, source
from tomarigi._games.wingspan.words.terms import bonus_name, say

_NOT_NOW = Text("You cannot do that now.", "いまはできません。")
_NO_SKIPPING = Text("This cannot be skipped.", "この選択は飛ばせません。")


def prompt(seen: Table, seat: int, names: Sequence[str]) -> Text:
    if not seen.drafting:
        if seen.offered()[0] == moves.TOKEN_FOR_FEEDER:
            line = Text(
                "{why}: there is nothing to take, unless you spend a token to reset.",
                "{why}：いまは取れるものがありません。トークンを使ってリセットできます。",
            )
            return say(*line, why=source(seen, seen.top(), names))
        return effect_of(seen.top()).prompt(seen, seen.top(), names)
    if left := draft.KEPT - draft.picks_made(seen.players[seat]):
        return say(
            "Keep {kept} of your birds and foods, in any mix ({left} left to pick).",
            "最初に持つ鳥カードと餌を、合わせて{kept}つ選んでください（あと{left}つ）。",
            kept=draft.KEPT,
            left=left,
        )
    return Text(
        "Keep one of your two bonus cards.", "ボーナスカード2枚のうち、残す1枚を選んでください。"
    )


def label(seen: Table, move: int, names: Sequence[str]) -> Text:
    if seen.drafting or moves.kind_of(move) == moves.SPEND_TOKEN:
        return _as_printed(seen, move, usual_label(move, names))
    if move == moves.SKIP and seen.offered()[0] == moves.TOKEN_FOR_FEEDER:
        return Text("Don't reset", "リセットしない")
    return _as_printed(seen, move, effect_of(seen.top()).label(seen, seen.top(), move, names))


def _as_printed(seen: Table, move: int, text: Text) -> Text:
    """With the title that the move's bonus card has in this game's edition."""
    kinds = (moves.KEEP_BONUS, moves.DISCARD_BONUS, moves.SCORE_BONUS, moves.COPY_BONUS)
    if moves.kind_of(move) not in kinds:
        return text
    card = moves.subject_of(move)
    return Text(
        text.en, text.ja.replace(bonus_name(card).ja, bonus_name(card, seen.ruleset.japanese).ja)
    )


def refusal(seen: Table, seat: int, move: int) -> Text:
    if seen.drafting:
        cause = _draft(seen.players[seat], move)
    elif moves.kind_of(move) == moves.SPEND_TOKEN:
        cause = _why_no_reset(seen, seat)
    elif seen.offered()[0] == moves.TOKEN_FOR_FEEDER:
        cause = None
    else:
        cause = effect_of(seen.top()).refusal(seen, seen.top(), move)
    return cause or sentences(
        _NO_SKIPPING if move == moves.SKIP else _NOT_NOW, prompt(seen, seat, ())
    )


def _why_no_reset(seen: Table, seat: int) -> Text:
    """S16, S17."""
    tokens = seen.players[seat].resets
    if tokens == 0:
        return Text(
            "You have no token on the reset space.",
            "リセットのマスに、あなたのトークンがありません。",
        )
    if seat == seen.active and tokens <= seen.new_resets:
        return Text(
            "A token cannot be spent in the turn that placed it.",
            "置いたばかりのトークンは、次の手番から使えます。",
        )
    return Text(
        "Spend a token in your own turn: before the action, or before you take a die or a card.",
        "トークンを使えるのは、自分の手番のアクションの前と、ダイスやカードを取る前です。",
    )


def _draft(player: Player, move: int) -> Text | None:
    kind = moves.kind_of(move)
    if kind not in (moves.KEEP_BIRD, moves.KEEP_FOOD, moves.KEEP_BONUS):
        return None
    picks = [draft.pick_move(player, pick) for pick in range(draft.PICKS)]
    if move not in picks:
        if kind == moves.KEEP_FOOD:
            return Text("You did not start with that food.", "その餌は、最初に配られていません。")
        return about(move, NOT_DRAWN if kind == moves.KEEP_BONUS else NOT_IN_HAND)
    if draft.has_picked(player, picks.index(move)):
        return Text("You have already kept that.", "それはもう選んであります。")
    if kind == moves.KEEP_BONUS:
        return Text(
            "Pick your five birds and foods first; the bonus card comes last.",
            "先に鳥カードと餌を5つ選んでください。ボーナスカードはそのあとです。",
        )
    return Text(
        "You have kept five birds and foods already. Now keep a bonus card.",
        "鳥カードと餌はもう5つ選びました。次はボーナスカードを選んでください。",
    )
