"""All that the server says about a table. It is built from one seat's view, key by key."""

from tomarigi._core.backstage import cautions_of, labels_of, prompt_of
from tomarigi._core.fields import Json
from tomarigi._core.text import Language
from tomarigi._server.tables.seating import Seating, Viewer
from tomarigi._server.tables.table import Table


def table_body(table: Table, viewer: Viewer, language: Language) -> Json:
    seating, seat = table.seating, viewer.seat
    seating.require_open_to(seat)
    place = None if seat is None else seating.seats[seat]
    body = {
        **summary(table.id, table.version, seating, viewer, language),
        "options": seating.options,
        "challenge": seating.challenge,
        "league": seating.league,
        "sealed": bool(seating.sealed_with),
        "origin": seating.origin,
        "messages": [] if place is None else seating.messages,
        "hints": seating.allows_hints,
        "decision": None if place is None else place.decision,
        "habits": {} if place is None else place.habits,
        "can_undo": table.can_undo(seat),
        "view": None,
        "prompt": None,
        "moves": [],
        "log": [],
        "log_length": 0,
        "news": [],
        "round_end": None,
    }
    if seating.started:
        names, view = seating.names(language), table.game.view(seat)
        prompt, told = prompt_of(view, names), table.log.read(table.game, seat, names, language)
        body["view"] = view.to_dict()
        body["prompt"] = None if prompt is None else prompt.to(language)
        cautions = {move: text.to(language) for move, text in cautions_of(view).items()}
        body["moves"] = [
            {"move": move, "label": label.to(language), "caution": cautions.get(move)}
            for move, label in labels_of(view, names).items()
        ]
        body["log"], body["log_length"] = told.latest, told.length
        body["news"], body["round_end"] = told.news, told.round_end
    return body


def summary(
    table_id: str, version: int, seating: Seating, viewer: Viewer, language: Language
) -> Json:
    return {
        "id": table_id,
        "version": version,
        "game": seating.game,
        "seat": viewer.seat,
        "host": viewer.host,
        "seats": [
            {
                "name": name,
                "bot": place.bot,
                "stand_in": place.stand_in,
                "taken": place.taken,
                "invited": place.invited,
                "reissued": place.reissued,
                "away": place.away,
                "deadline": place.deadline,
            }
            for name, place in zip(seating.names(language), seating.seats, strict=True)
        ],
        "started": seating.started,
        "over": seating.over,
        "paused": seating.paused,
        "waiting": seating.waiting,
        "clock": seating.clock,
        "rematch": seating.rematch,
    }
