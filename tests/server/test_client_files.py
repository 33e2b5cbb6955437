"""The client's files are named by their content, so that browsers can keep them."""

import asyncio
import dataclasses
import json
import re
import shutil

import httpx
import pytest

from tomarigi._games import modules
from tomarigi._server.api import app, client


class Visitor:
    """Calls an application in this process, where a test can choose the client's folder."""

    def __init__(self, application):
        transport = httpx.ASGITransport(application)
        self.http = httpx.AsyncClient(transport=transport, base_url="http://localhost")

    def get(self, path):
        return asyncio.run(self.http.get(path))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(client, "FOLDER", shutil.copytree(client.FOLDER, tmp_path / "web"))
    return client.FOLDER


@pytest.fixture
def games(tmp_path, monkeypatch):
    """Hens with a copy of its files, and Wingspan with none."""
    wingspan, hens = modules()
    copy = shutil.copytree(hens.web, tmp_path / "hens")
    listed = [dataclasses.replace(wingspan, web=None), dataclasses.replace(hens, web=copy)]
    monkeypatch.setattr(client, "modules", lambda: listed)
    return listed


@pytest.fixture
def start(tmp_path):
    return lambda: Visitor(app.create(f"sqlite:///{tmp_path / 't.db'}"))


def home(http):
    return re.search(r'"(client/\w+/)main\.js"', http.get("/").text)[1]


def test_the_page_is_never_kept_and_all_that_it_names_is_kept_for_good(start):
    http = start()
    page = http.get("/")
    assert page.headers["cache-control"] == "no-store"
    links = re.findall(r'(?:href|src)="([^"]+)"', page.text)
    assert f"{home(http)}shared/i18n.js" in links, "an import of an import is asked for at once"
    assert f"{home(http)}hens/web/cover.js" in links, "as is all that a game shows on the shelf"
    assert f"{home(http)}hens/web/table.js" not in links
    for link in links:
        assert "immutable" in http.get(link).headers["cache-control"], link
    assert http.get(f"{home(http)}styles/base.css").headers["content-encoding"] == "gzip"
    assert "javascript" in http.get(f"{home(http)}main.js").headers["content-type"]


def test_an_edit_shows_at_the_next_load_and_never_under_the_old_name(games, start):
    http = start()
    old, file = home(http), games[1].web / "yard.js"
    before = file.read_bytes()
    file.write_bytes(before + b"// edited")
    assert http.get(f"{old}hens/web/yard.js").content == before

    new = home(http)
    assert http.get(f"{new}hens/web/yard.js").content == before + b"// edited"
    gone = http.get(f"{old}hens/web/yard.js")
    assert (gone.status_code, gone.headers["cache-control"]) == (404, "no-store")


def test_another_server_with_the_same_files_answers_to_the_same_names(folder, start):
    named = home(start())
    (folder / "main.js").touch()
    assert start().get(f"{named}main.js").status_code == 200


@pytest.mark.parametrize("game", ["wingspan", "hens"])
@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_catalogue_among_the_files_is_the_api_s(start, game, language):
    http = start()
    kept = http.get(f"{home(http)}{game}/catalogue.{language}.json")
    assert kept.json() == http.get(f"/api/v1/games/{game}?lang={language}").json()


def test_the_page_lists_only_the_games_that_have_a_web_folder(games, start):
    page = start().get("/").text
    listed = json.loads(re.search(r'id="games">(.*?)</script>', page)[1])
    assert listed == [{"id": "hens", "title": {"en": "Hens", "ja": "ヘンズ"}, "seats": [1, 4]}]
    assert "wingspan" not in page


def games_named_in(folder):
    """Each as "file: name", whether in a path, a comment, a sentence or an identifier."""
    names = "|".join(f"(?<![a-z]){it.name}|{it.title.en}|{it.title.ja}" for it in modules())
    found = []
    for file in folder.rglob("*.*"):
        path = file.relative_to(folder).as_posix()
        text = f"{path} {'' if file.suffix == '.png' else file.read_text('utf-8')}"
        found += [f"{path}: {name}" for name in re.findall(names, text)]
    return found


def test_the_shell_names_no_game():
    assert games_named_in(client.FOLDER) == []


def test_a_game_named_in_the_shell_would_be_found(tmp_path):
    (tmp_path / "hens.js").write_text("isWingspan; // ヘンズ, comprehensive", encoding="utf-8")
    assert games_named_in(tmp_path) == ["hens.js: hens", "hens.js: Wingspan", "hens.js: ヘンズ"]


def test_nothing_beside_the_client_is_served(start):
    http = start()
    for prefix in ("/", home(http)):
        for path in ("%2e%2e/_games.py", "hens/view.py", "%00", "a" * 5000, "styles"):
            assert http.get(prefix + path).status_code == 404
    assert http.get("/main.js").status_code == 404
    assert asyncio.run(http.http.post("/")).status_code == 405
