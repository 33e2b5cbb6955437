"""Serves the browser client.

The page is never cached. It names every other file under `client/VERSION/`, where VERSION is a
hash of them all, so browsers keep those for good and relative imports stay within one version.
"""

import hashlib
import mimetypes
import os
import posixpath
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from typing import get_args

from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from tomarigi._core.text import Language
from tomarigi._games import GAMES, rules_of
from tomarigi._server import problems

FOLDER = Path(str(files("tomarigi") / "_web"))

_FOR_GOOD = {"Cache-Control": "public, max-age=31536000, immutable"}
# Windows would take these from its registry, where they are often wrong.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
_VERSIONED = re.compile(r"/client/([0-9a-f]+)/(.+)")
_LINK = re.compile(r'\b(href|src)="([^"]+)"')
_IMPORT = re.compile(r'^(?:import|export)\b[^;"=(]*"(\.[^"]+)";', re.MULTILINE)
_FIRST_MODULES = ("main.js", "start/page.js")

_Stamps = dict[str, tuple[int, int]]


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
        if path == "/icon.svg":
            return Response((FOLDER / "icon.svg").read_bytes(), media_type=_TYPES[".svg"])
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
        stamps = dict(_stamps(FOLDER))
        if self._known is None or self._known[0] != stamps:
            contents = {name: (FOLDER / name).read_bytes() for name in stamps}
            self._known = stamps, _Edition(contents | _catalogues())
        return self._known[1]


class _Edition:
    """Held in memory, so that a version never stands for other bytes than those it was made of."""

    def __init__(self, contents: Mapping[str, bytes]) -> None:
        self.files = contents
        digest = hashlib.sha256()
        for name, content in sorted(contents.items()):
            digest.update(f"{name} {len(content)}\n".encode() + content)
        self.version = digest.hexdigest()[:16]
        # Named at once, or the browser would find them one round trip after another.
        early = (f'<link rel="modulepreload" href="{name}" />' for name in self._first_modules())
        page = contents["index.html"].decode().replace("</head>", f"{''.join(early)}</head>")
        self.page = _LINK.sub(self._versioned, page)

    def _versioned(self, link: re.Match[str]) -> str:
        attribute, name = link.groups()
        return f'{attribute}="client/{self.version}/{name}"' if name in self.files else link[0]

    def _first_modules(self) -> list[str]:
        found = list(_FIRST_MODULES)
        for module in found:
            for relative in _IMPORT.findall(self.files[module].decode()):
                name = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
                if name in self.files and name not in found:
                    found.append(name)
        return found


def _stamps(folder: Path, prefix: str = "") -> Iterator[tuple[str, tuple[int, int]]]:
    for entry in os.scandir(folder):
        if entry.name.startswith("."):
            continue
        with suppress(FileNotFoundError):  # an editor's passing file
            if entry.is_dir():
                yield from _stamps(Path(entry), f"{prefix}{entry.name}/")
            else:
                stat = entry.stat()
                yield prefix + entry.name, (stat.st_mtime_ns, stat.st_size)


def _catalogues() -> dict[str, bytes]:
    """What is printed on the components changes only with an upgrade, as the client does."""
    return {
        f"{game}/catalogue.{language}.json": to_json(rules_of(game).catalogue(language))
        for game in GAMES.ids
        for language in get_args(Language)
    }
