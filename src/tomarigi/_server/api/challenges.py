"""Challenges: several people play one solo deal, each at a table of their own.

A challenge is stored as a table that nobody sits at. It lends its seed, which never leaves the
server, and lists its attempts. Their ids stay here too, since a played table shows the cards.
"""

from fastapi import APIRouter

from tomarigi._core.player_names import told_apart
from tomarigi._server import limits
from tomarigi._server.api import schemas
from tomarigi._server.api.asking import Asker
from tomarigi._server.people import tokens
from tomarigi._server.problems import Problem
from tomarigi._server.tables.seating import Seat, Seating, nameless
from tomarigi._server.tables.table import Table

router = APIRouter()


@router.post("/tables/{table_id}/challenge")
async def make_challenge(table_id: str, asker: Asker) -> schemas.Challenged:
    """A challenge on the deal of a finished solo game. Asking again gives the same one."""
    async with asker.hall.visit(table_id) as room:
        seating = room.table.seating
        seating.seat_of(asker.who)
        if seating.challenge is not None:
            return schemas.Challenged(id=seating.challenge)
        if len(seating.seats) > 1 or not seating.over or seating.origin != "deal":
            raise Problem(
                409,
                "Only a solo game played from its deal to the end can become a challenge.",
                "挑戦状にできるのは、最初から最後まで遊んだ1人用ゲームだけです。",
            )
        asker.will_lay()
        # Those who take it up get hints just if its maker had them.
        helped = seating.seats[0].hinted if seating.notes_help else seating.allows_hints
        challenge = _same_deal(seating, tokens.derived_id(seating.secret, "challenge"), helped)
        challenge.seating.attempts = (table_id,)
        await asker.hall.add(challenge)

        def note(table: Table) -> None:
            table.seating.challenge = challenge.id
            table.seating.scores = tuple(table.game.scores())  # an older table has none stored

        await asker.hall.change(room, note)
    return schemas.Challenged(id=challenge.id)


@router.get("/challenges/{challenge_id}")
async def standings(challenge_id: str, asker: Asker) -> schemas.Challenge:
    """Who has played this deal, in the order that they began, and what they scored."""
    seating = await _find(challenge_id, asker)
    played = await _attempts(seating, asker)
    names = told_apart(
        [it.seats[0].name or nameless(n, asker.language) for n, it in enumerate(played.values())]
    )
    own = _own(played, asker)
    return schemas.Challenge(
        game=seating.game,
        options=seating.options,
        hints=bool(seating.hints),
        attempts=[
            schemas.Attempt(name=name, scores=attempt.scores)
            for name, attempt in zip(names, played.values(), strict=True)
        ],
        yours=None if own is None else list(played).index(own),
        table=own,
    )


@router.post("/challenges/{challenge_id}/tables", status_code=201)
async def accept(challenge_id: str, guest: schemas.Sit, asker: Asker) -> schemas.Accepted:
    """Sit down at a new table with the challenge's deal. A key or a player gets only one."""
    seating = await _find(challenge_id, asker)
    asker.will_lay()
    who = asker.who
    key = guest.key or (None if who.player else tokens.new_token())
    purpose = f"player {who.player}" if who.player else f"attempt {key}"
    own = _own(await _attempts(seating, asker), asker) if who.player else None
    attempt_id = own or tokens.derived_id(seating.secret, purpose)
    attempt = _same_deal(seating, attempt_id, bool(seating.hints))
    attempt.seating.challenge = challenge_id

    def enter(challenge: Table) -> None:
        if attempt.id in challenge.seating.attempts:
            return
        if len(challenge.seating.attempts) >= limits.ATTEMPTS_PER_CHALLENGE:
            raise Problem(409, "This challenge is full.", "この挑戦状は定員に達しました。")
        challenge.seating.attempts += (attempt.id,)

    async with asker.hall.visit(challenge_id, fresh=False) as room:
        await asker.hall.change(room, enter)
    await asker.hall.add(attempt)
    async with asker.hall.visit(attempt.id, fresh=False) as room:
        _, token = await asker.hall.change(room, lambda table: table.sit(guest.name, key, who))
    return schemas.Accepted(id=attempt.id, token=token)


async def _find(challenge_id: str, asker: Asker) -> Seating:
    wanted = [challenge_id] if tokens.is_id(challenge_id) else []
    listing = (await asker.hall.store.listings(wanted)).get(challenge_id)
    if listing is None or not listing.seating.attempts:
        raise Problem(
            404, "There is no challenge at this address.", "このアドレスの挑戦状はありません。"
        )
    return listing.seating


async def _attempts(challenge: Seating, asker: Asker) -> dict[str, Seating]:
    found = await asker.hall.store.listings(challenge.attempts)
    played = {attempt: found[attempt].seating for attempt in challenge.attempts if attempt in found}
    return {attempt: seating for attempt, seating in played.items() if seating.started}


def _own(played: dict[str, Seating], asker: Asker) -> str | None:
    return next((key for key, it in played.items() if it.holder(asker.who) is not None), None)


def _same_deal(seating: Seating, table_id: str, hints: bool) -> Table:
    return Table.lay(
        table_id,
        seating.game,
        [Seat()],
        seating.options,
        clock=None,
        host_hash="",
        seed=seating.seed,
        hints=hints,
    )
