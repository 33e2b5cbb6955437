"""The manual's Python examples run."""

import pytest

from manual.pages import PAGES, ROOT, blocks
from server.serving import in_thread

README, JAPANESE, HTTP, RESEARCH = "README.md", "README.ja.md", "docs/http.md", "docs/research.md"


def run_examples(page, edit=lambda code: code):
    names = {}
    for example in blocks(page, "python"):
        exec(edit(example), names)
    return names


def test_no_page_with_an_example_is_left_out():
    with_examples = {page for page in PAGES if blocks(page, "python")}
    assert with_examples == {ROOT / page for page in (README, JAPANESE, HTTP, RESEARCH)}


@pytest.mark.parametrize("readme", [README, JAPANESE])
def test_the_readme_plays_a_whole_game(readme):
    assert run_examples(readme)["game"].is_over


def test_the_research_examples_play_a_whole_game():
    assert run_examples(RESEARCH)["env"].game.is_over


def test_the_http_example_plays_a_whole_game(tmp_path, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "*")
    (example,) = blocks(HTTP, "python")
    assert "127.0.0.1:8642" in example
    with in_thread(f"sqlite:///{tmp_path}/tables.sqlite") as server:
        names = run_examples(HTTP, lambda code: code.replace(":8642", f":{server.port}"))
    names["api"].close()
    assert names["body"]["over"]
