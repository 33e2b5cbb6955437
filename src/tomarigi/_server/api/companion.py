"""The routes for a real table: score sheets, the card finder and uploads. They store nothing.

Each is a plain function, so it runs in a thread, and loads its game only when first asked.
"""

import json
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, Request, Response
from pydantic import BaseModel

from tomarigi._core import files
from tomarigi._core.backstage import rules_in
from tomarigi._core.fields import Json
from tomarigi._core.text import Text
from tomarigi._games import open_game
from tomarigi._kit.decks import DECK, game_with_a_deck
from tomarigi._kit.finder import first_finder
from tomarigi._kit.registry import module_of
from tomarigi._server.api.asking import Asker
from tomarigi._server.api.routes import game_at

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
    return game_at(game).scorer().score(sheet, asker.language, partial)


class Search(BaseModel):
    q: str = ""
    kind: str = ""
    set: str = ""
    habitat: str = ""
    food: str = ""
    nest: str = ""
    power: str = ""
    bonus: str = ""


class Weighing(BaseModel):
    sort: str = ""
    sets: str = ""
    players: str = ""
    round: str = ""
    against: str = ""


@router.get("/cards")
def cards(
    asker: Asker, search: Annotated[Search, Depends()], weighing: Annotated[Weighing, Depends()]
) -> Json:
    """Find Wingspan's cards, with their worth. Their faces are in the game's catalogue."""
    asker.allowance.lookups.spend()
    finder = first_finder()
    found = finder.find(search.q, search.model_dump(exclude={"q"}), asker.language)
    return finder.weigh(found.cards, weighing.model_dump(), asker.language) | {"near": found.near}


@router.post("/files/game", openapi_extra=RAW, response_model=Json)
def open_file(raw: Upload, asker: Asker) -> Response:
    """Read a position or record as it was saved: its data, and its table as a score sheet."""
    data = files.read_json(raw, _FILE)
    game = open_game(data, seed=0)
    sheet = module_of(game).scorer().sheet_of(game, asker.language)
    # Escaped, since a name in a file may hold half of a surrogate pair.
    body = json.dumps({"game": rules_in(game).name, "data": data, "sheet": sheet})
    return Response(body, media_type="application/json")


@router.post("/files/deck", openapi_extra=RAW)
def open_deck(raw: Upload) -> Json:
    """Read a Hens deck as it was saved, into the value of the option `deck`."""
    return {"deck": game_with_a_deck().deck().read(raw, DECK)}


@router.get("/files/deck", response_class=Response)
def stand_in_deck() -> Response:
    """The Hens deck with our stand-in figures, as a CSV file to correct."""
    game = game_with_a_deck()
    table = game.deck().stand_in_file.read_bytes()
    headers = {"Content-Disposition": f'attachment; filename="{game.name}-deck.csv"'}
    return Response(table, media_type="text/csv", headers=headers)
