"""Seats changing hands: in the lobby, for a rematch, and when a person is lost or erased.

Each function changes a draft, as `Table`'s own methods do.
"""

import time

from tomarigi._kit.bots import require_level
from tomarigi._kit.registry import module_of
from tomarigi._server import limits, problems
from tomarigi._server.people import tokens
from tomarigi._server.people.tokens import Bearer
from tomarigi._server.problems import Problem
from tomarigi._server.tables.laying import read_seats
from tomarigi._server.tables.seating import Message, Phrase, Seat, Seating
from tomarigi._server.tables.table import Table

# Who may.


def require_host(seating: Seating, who: Bearer) -> None:
    if who.token is None:
        raise problems.no_token()
    if not seating.is_host(who):
        raise Problem(403, "Only the host may do that.", "その操作ができるのはホストだけです。")


def require_holder_or_host(seating: Seating, seat: int, who: Bearer) -> None:
    if not seating.is_host(who) and seating.seat_of(who) != seat:
        raise Problem(
            403,
            "Only the host may do that for another seat.",
            "ほかの席を操作できるのはホストだけです。",
        )


def person_in(seating: Seating, seat: int) -> Seat:
    if not 0 <= seat < len(seating.seats) or seating.seats[seat].token_hash is None:
        raise problems.empty_seat()
    return seating.seats[seat]


def require_unfinished(seating: Seating) -> None:
    if seating.over:
        raise Problem(409, "The game is over.", "ゲームは終わっています。")


def _in_lobby(seating: Seating, seat: int = 0) -> Seat:
    if not 0 <= seat < len(seating.seats):
        raise Problem(404, "The table has no such seat.", "このテーブルにその席はありません。")
    if seating.started:
        raise Problem(409, "The game has already started.", "ゲームはすでに始まっています。")
    return seating.seats[seat]


# The lobby.


def give_to_bot(table: Table, seat: int, level: str) -> None:
    """An invitation that has not been accepted gives way too."""
    [bot], seats = read_seats([f"bot:{level}"]), table.seating.seats
    if 0 <= seat < len(seats) and seats[seat].bot == bot.bot:
        return
    place = _in_lobby(table.seating, seat)
    if place.taken and place.bot is None:
        raise Problem(409, "Someone sits in that seat.", "その席にはすでに人が座っています。")
    require_level(module_of(table.game), bot.bot or "")
    free(table, seat)
    seats[seat].bot = bot.bot
    table.carry_on()


def free(table: Table, seat: int) -> None:
    seating = table.seating
    seating.seats[seat] = Seat(decision=_in_lobby(seating, seat).decision)
    _unsay(seating, seat)


def start_short(table: Table) -> None:
    """Without the seats that nobody has taken. Those behind them move up."""
    seating = table.seating
    if seating.started:
        return
    kept = [number for number, seat in enumerate(seating.seats) if seat.taken]
    if seating.origin != "deal":
        raise Problem(
            409,
            "A position needs all of its seats. Give the open ones to bots.",
            "局面から始めるには、すべての席が必要です。空席はボットに任せてください。",
        )
    if len(kept) < 2:
        raise Problem(
            409,
            "Two seats must be taken first. You can give one to a bot.",
            "2席以上が埋まると始められます。空席をボットに任せることもできます。",
        )
    seating.seats = [seating.seats[number] for number in kept]
    seating.messages = tuple(
        said.model_copy(update={"seat": kept.index(said.seat)})
        for said in seating.messages
        if said.seat in kept
    )
    table.deal_again()


def rematch(table: Table, who: Bearer) -> Table:
    """A lobby that keeps a seat for each person. Whoever offers it is its host.

    Its id follows from this table's, so that two people who ask at once meet at one table.
    """
    seating = table.seating
    if not seating.over:
        raise Problem(
            409, "Finish this game before a rematch.", "再戦はこのゲームが終わってからです。"
        )
    kept = {"bot", "name", "token_hash", "spare_hash", "player", "habits"}
    seats = [
        Seat() if seat.erased else Seat(**seat.model_dump(include=kept), invited=seat.bot is None)
        for seat in seating.seats
    ]
    return Table.lay(
        tokens.derived_id(seating.secret, f"rematch {seating.rematch}"),
        seating.game,
        seats,
        seating.options,
        clock=seating.clock,
        host_hash=seating.host_hash,
        host_player=who.player or seating.host_player,
        hints=None if seating.challenge else seating.hints,  # a challenge's are for its deal alone
    )


# In play.


def reissue(table: Table, seat: int, token: str) -> None:
    """From now on only this token plays the seat, and everyone can see that it was reissued."""
    place = person_in(table.seating, seat)
    require_unfinished(table.seating)
    if not table.seating.started:
        raise problems.not_started()
    if place.player is not None and place.player not in place.formers:
        place.formers += (place.player,)
    place.token_hash, place.spare_hash, place.player = tokens.hashed(token), None, None
    place.reissued, place.erased = place.reissued + 1, False


def say(table: Table, seat: int, text: str | None, phrase: Phrase | None) -> None:
    seating, now = table.seating, time.time()
    lately = now - limits.MESSAGES_SECONDS
    own = [said for said in seating.messages if said.seat == seat and said.at > lately]
    if len(own) >= limits.MESSAGES_AT_ONCE:
        raise Problem(
            429,
            "That is a lot of messages. Wait a moment.",
            "メッセージが続いています。少し待ってから送ってください。",
            retry_after=int(own[0].at - lately) + 1,
        )
    seating.said += 1
    said = Message(number=seating.said, seat=seat, at=now, text=text, phrase=phrase)
    seating.messages = (*seating.messages, said)[-limits.MESSAGES_KEPT :]


def _unsay(seating: Seating, seat: int) -> None:
    seating.messages = tuple(said for said in seating.messages if said.seat != seat)


# Players.


def adopt(table: Table, token: str, player: str) -> bool:
    """A seat or a table that is another player's stays theirs, and nobody gets two seats."""
    seating, holder = table.seating, Bearer(token)
    if seating.is_host(holder):
        seating.host_player = seating.host_player or player
        return seating.host_player == player
    if (seat := seating.holder(holder)) is None:
        return False
    place = seating.seats[seat]
    if place.player is None and seating.seat_held_by(player) is None:
        place.player = player
    return place.player == player


def hand_over(table: Table, giver: str, taker: str) -> None:
    seating = table.seating
    if seating.host_player == giver:
        seating.host_player = taker
    for seat in seating.seats:
        if seat.player == giver and seating.seat_held_by(taker) is not None:
            seat.player, seat.formers = None, (*seat.formers, taker)
        elif seat.player == giver:
            seat.player = taker
        seat.formers = tuple(taker if former == giver else former for former in seat.formers)


def erase(table: Table, player: str) -> int | None:
    """Take a player out of the table, and let a bot play on for them. Returns their seat."""
    seating, found = table.seating, None
    for number, seat in enumerate(seating.seats):
        theirs = seat.player == player or (seat.player is None and player in seat.formers)
        seat.formers = tuple(former for former in seat.formers if former != player)
        if not theirs:
            continue
        if not seating.started:
            free(table, number)
            continue
        found = number
        table.rename(number, "")
        _unsay(seating, number)
        if seat.player == player:
            seat.player = seat.spare_hash = None
            seat.token_hash, seat.habits, seat.erased = tokens.hashed(tokens.new_token()), {}, True
            table.set_away(number, True)
    if seating.host_player == player:
        seating.host_hash = ""
        seating.host_player = next(filter(None, (seat.player for seat in seating.seats)), None)
    return found
