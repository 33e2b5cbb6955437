"""A proxy on the server's machine does not lend its visitors that machine's limits."""

import pytest

from server.serving import in_thread

NO_TABLE = {"game": "", "seats": []}  # it counts, and stores nothing


@pytest.mark.parametrize(
    ("public_url", "headers", "last"),
    [
        ("https://birds.example", {"Origin": "https://birds.example"}, 429),
        ("https://birds.example", {}, 429),
        ("https://birds.example", {"X-Forwarded-For": "127.0.0.1"}, 429),
        (None, {"X-Real-IP": "192.0.2.1"}, 429),
        (None, {}, 422),
    ],
)
def test_only_what_is_surely_local_may_flood(tmp_path, caplog, public_url, headers, last):
    with in_thread(f"sqlite:///{tmp_path}/tables.sqlite", public_url=public_url) as server:
        replies = [server.http.post("/tables", json=NO_TABLE, headers=headers) for _ in range(110)]
    assert replies[-1].status_code == last
    assert caplog.text.count("sends no X-Forwarded-For") == ("Origin" in headers)
