"""The manual's links lead somewhere."""

import re

import pytest

from manual.pages import PAGES, ROOT, read


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", read(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_exists(page):
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', read(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_source_path_exists(page):
    """A path in the package is written from its top, as in `_core/state.py`."""
    for path in re.findall(r"(?<![\w/.])(?:src|tests|benchmarks|examples)/[\w/.]*\w", read(page)):
        assert (ROOT / path).exists(), path
    for path in re.findall(r"`((?:_\w+|lab)/[\w/.]+)`", read(page)):
        assert (ROOT / "src/tomarigi" / path).exists(), path
