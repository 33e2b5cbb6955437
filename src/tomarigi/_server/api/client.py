"""Serves the browser client.

The page is never cached. It names every other file under `client/VERSION/`, where VERSION is a
hash of them all, so browsers keep those for good and relative imports stay within one version.
The shell lies at the top, and each game's web folder at `GAME/web/`.
"""

import hashlib
import mimetypes
import os
import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple, get_args

from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from tomarigi._core.text import Language
from tomarigi._games import modules
from tomarigi._kit.module import GameModule
from tomarigi._server import problems

FOLDER = Path(str(files("tomarigi") / "_web"))

_FOR_GOOD = {"Cache-Control": "public, max-age=31536000, immutable"}
# Windows would take these from its registry, where they are often wrong.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
# A service worker must keep its address, and reaches only what lies under it.
_UNVERSIONED = {
    "/icon.svg": "icon.svg",
    "/icon.png": "app/icon-192.png",
    "/worker.js": "app/worker.js",
}
_VERSIONED = re.compile(r"/client/([0-9a-f]+)/(.+)")
_LINK = re.compile(r'\b(href|src)="([^"]+)"')
_IMPORT = re.compile(r'^(?:import|export)\b[^;"=(]*"(\.[^"]+)";', re.MULTILINE)
_FIRST_MODULES = ("main.js", "start/page.js")


class _Stamp(NamedTuple):
    path: str
    changed: int
    size: int


_Stamps = dict[str, _Stamp]


class Client:
    def __init__(self, api: str) -> None:
        self._api = api
        self._known: tuple[_Stamps, _Edition] | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        elif scope["path"].startswith(f"{self._api}/"):
            raise problems.no_route()
        elif scope["method"] not in {"GET", "HEAD"}:
            raise HTTPException(405, headers={"Allow": "GET, HEAD"})
        else:
            await (await self._reply(scope["path"]))(scope, receive, send)

    async def _reply(self, path: str) -> Response:
        if path in {"/", "/index.html"}:
            return Response((await run_in_threadpool(self._look)).page, media_type="text/html")
        if file := _UNVERSIONED.get(path):
            return Response((FOLDER / file).read_bytes(), media_type=_TYPES[Path(file).suffix])
        if asked := _VERSIONED.fullmatch(path):
            version, name = asked.groups()
            edition = self._known[1] if self._known else None
            if edition is None or edition.version != version:  # another server may have named it
                edition = await run_in_threadpool(self._look)
            if edition.version == version and name in edition.files:
                kind = _TYPES.get(posixpath.splitext(name)[1]) or mimetypes.guess_type(name)[0]
                return Response(edition.files[name], headers=_FOR_GOOD, media_type=kind)
        raise HTTPException(404)

    def _look(self) -> "_Edition":
        """Reads the files again if any has changed, so that an edit shows at the next load."""
        stamps, games = dict(_stamps(FOLDER)), []
        for game in modules():
            if game.web is not None:
                stamps.update(_stamps(game.web, f"{game.name}/web/"))
                games.append(game)
        if self._known is None or self._known[0] != stamps:
            contents = {name: Path(stamp.path).read_bytes() for name, stamp in stamps.items()}
            self._known = stamps, _Edition(contents | _catalogues(games), games)
        return self._known[1]


class _Edition:
    """Held in memory, so that a version never stands for other bytes than those it was made of."""

    def __init__(self, contents: Mapping[str, bytes], games: Sequence[GameModule]) -> None:
        self.files = contents
        digest = hashlib.sha256()
        for name, content in sorted(contents.items()):
            digest.update(f"{name} {len(content)}\n".encode() + content)
        self.version = digest.hexdigest()[:16]
        # Named at once, or the browser would find them one round trip after another.
        first = self._with_imports([*_FIRST_MODULES, *(f"{it.name}/web/index.js" for it in games)])
        early = "".join(f'<link rel="modulepreload" href="{name}" />' for name in first)
        page = contents["index.html"].decode().replace("</head>", f"{early}</head>")
        self.page = _LINK.sub(self._versioned, page).replace("</head>", f"{_shelf(games)}</head>")

    def _versioned(self, link: re.Match[str]) -> str:
        attribute, name = link.groups()
        return f'{attribute}="client/{self.version}/{name}"' if name in self.files else link[0]

    def _with_imports(self, names: Sequence[str]) -> list[str]:
        found = list(names)
        for module in found:
            for relative in _IMPORT.findall(self.files[module].decode()):
                name = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
                if name in self.files and name not in found:
                    found.append(name)
        return found


def _stamps(folder: Path, prefix: str = "") -> Iterator[tuple[str, _Stamp]]:
    for entry in os.scandir(folder):
        if entry.name.startswith("."):
            continue
        with suppress(FileNotFoundError):  # an editor's passing file
            if entry.is_dir():
                yield from _stamps(Path(entry), f"{prefix}{entry.name}/")
            else:
                stat = entry.stat()
                yield prefix + entry.name, _Stamp(entry.path, stat.st_mtime_ns, stat.st_size)


def _shelf(games: Sequence[GameModule]) -> str:
    """The games, listed in the page itself so that learning them costs no request."""
    listed = []
    for game in games:
        seats = game.rules().seat_counts
        title = {language: game.title.to(language) for language in get_args(Language)}
        listed.append({"id": game.name, "title": title, "seats": [seats[0], seats[-1]]})
    data = to_json(listed).decode().replace("<", "\\u003c")
    return f'<script type="application/json" id="games">{data}</script>'


def _catalogues(games: Sequence[GameModule]) -> dict[str, bytes]:
    """What is printed on the components changes only with an upgrade, as the client does."""
    return {
        f"{game.name}/catalogue.{language}.json": to_json(game.rules().catalogue(language))
        for game in games
        for language in get_args(Language)
    }
