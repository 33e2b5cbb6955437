"""A socket that asks for a heartbeat has its messages answered, and others get tables only."""

import json

from server.serving import PATIENCE


def after_a_message_and_a_move(mover, count, **hello):
    with mover.socket() as live:
        live.send(json.dumps({"token": mover.token, **hello}))
        table = json.loads(live.recv(PATIENCE))
        live.send("{}")
        assert live.ping().wait(PATIENCE)  # so the server has read it
        move = {"decision": table["decision"], "move": table["moves"][0]["move"]}
        moved = mover.ok("POST", "/moves", move)
        return moved, [json.loads(live.recv(PATIENCE)) for _ in range(count)]


def test_a_message_is_answered_and_tables_still_come(pair):
    moved, (answer, table) = after_a_message_and_a_move(pair[0], 2, heartbeat=True)
    assert answer == {"alive": True}
    assert table["version"] == moved["version"]


def test_a_program_that_did_not_ask_is_sent_tables_only(pair):
    moved, (table,) = after_a_message_and_a_move(pair[0], 1)
    assert table["version"] == moved["version"]
