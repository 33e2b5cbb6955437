"""The routes for a real table: score sheets, the card finder and uploads. They store nothing.

Each is a plain function, so it runs in a thread, and loads its game only when first asked.
"""

import json
from importlib import resources
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, Request, Response

from tomarigi._core import files
from tomarigi._core.fields import Json
from tomarigi._core.text import Text
from tomarigi._games import open_game
from tomarigi._kit.scorer.sheets import scorer_of
from tomarigi._server.api.asking import Asker
from tomarigi._server.api.routes import rules_at

router = APIRouter()

_FILE = Text("The file", "ファイル")
RAW = {"requestBody": {"content": {"application/octet-stream": {}}, "required": True}}


async def _upload(request: Request, asker: Asker) -> bytes:
    asker.allowance.uploads.spend()
    return await request.body()


Upload = Annotated[bytes, Depends(_upload)]


@router.post("/games/{game}/score")
def score(
    game: str, sheet: Annotated[dict[str, Any], Body()], asker: Asker, partial: bool = False
) -> Json:
    """Score a sheet, with the reasons for every total.

    Where a blank would change the result, `partial` gives the totals so far in place of a refusal.
    """
    asker.allowance.lookups.spend()
    return scorer_of(rules_at(game)).score(sheet, asker.language, partial)


@router.get("/cards")
def cards(
    asker: Asker,
    q: str = "",
    kind: str = "",
    habitat: str = "",
    food: str = "",
    nest: str = "",
    power: str = "",
    bonus: str = "",
) -> Json:
    """Find Wingspan's cards. Their faces are in the game's catalogue."""
    from tomarigi._games.wingspan.finder.search import details, find

    asker.allowance.lookups.spend()
    filters = {"kind": kind, "habitat": habitat, "food": food, "nest": nest, "power": power}
    found = find(q, filters | {"bonus": bonus}, asker.language)
    listed = (details(*card, asker.language) for card in found.cards)
    hits = [{key: card[key] for key in ("kind", "id", "worth")} for card in listed]
    return {"cards": hits, "near": found.near}


@router.post("/files/game", openapi_extra=RAW, response_model=Json)
def open_file(raw: Upload, asker: Asker) -> Response:
    """Read a position or record as it was saved: its data, and its table as a score sheet."""
    data = files.read_json(raw, _FILE)
    game = open_game(data, seed=0)
    sheet = scorer_of(game._rules).sheet_of(game, asker.language)
    # Escaped, since a name in a file may hold half of a surrogate pair.
    body = json.dumps({"game": game._rules.name, "data": data, "sheet": sheet})
    return Response(body, media_type="application/json")


@router.post("/files/deck", openapi_extra=RAW)
def open_deck(raw: Upload) -> Json:
    """Read a Hens deck as it was saved, into the value of the option `deck`."""
    from tomarigi._games.hens.sets.deck import read_deck, write_deck

    return {"deck": write_deck(read_deck(raw))}


@router.get("/files/deck", response_class=Response)
def stand_in_deck() -> Response:
    """The Hens deck with our stand-in figures, as a CSV file to correct."""
    table = resources.files("tomarigi._games.hens.sets").joinpath("cards.csv").read_bytes()
    headers = {"Content-Disposition": 'attachment; filename="hens-deck.csv"'}
    return Response(table, media_type="text/csv", headers=headers)
