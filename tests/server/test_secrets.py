"""Every reply and push of whole games, searched for what its reader must not know."""

import json
import logging
import re
from contextlib import ExitStack
from functools import cache
from random import Random

import pytest

from server.serving import in_thread, play_until, stored_row
from tomarigi._core.start import replay_steps
from tomarigi._server.api.bodies import table_body
from tomarigi._server.tables.hall import Room
from tomarigi._server.tables.seating import Viewer
from tomarigi._server.tables.table import Table

CARD_STREAMS = {"card", "bird", "bonus"}
PRIVATE = {"hand", "bonus", "bonus_offer", "kept", "pack"}


def strings(value, leaving_out=()):
    if isinstance(value, dict):
        value = [item for key, item in value.items() if key not in leaving_out]
    if isinstance(value, list):
        return set().union(*(strings(item, leaving_out) for item in value))
    return {value} if isinstance(value, str) else set()


def hidden_cards(game, seats):
    """For each length of the record and each reader: rivals' cards and undealt ones.

    A card that the reader has held, or that has lain face up, no longer counts.
    """
    rules, record = game._rules, game.record()
    undealt = {card for s in rules.streams if s.name in CARD_STREAMS for card in s.values}
    cards, hidden = set(undealt), []
    seen = {reader: set() for reader in [None, *range(seats)]}
    for step, moment in zip(
        [record, *record["moves"]], replay_steps(rules, record, 0), strict=True
    ):
        undealt -= {outcome.partition(" ")[2] for outcome in step.get("chance", [])}
        views = [moment.view(seat).to_dict() for seat in range(seats)]
        held = [strings([view["players"][view["seat"]], view.get("pack")]) for view in views]
        face_up = strings(moment.view(None).to_dict(), PRIVATE)
        for reader, known in seen.items():
            known.update(face_up, () if reader is None else held[reader])
        secret = cards & undealt.union(*held)
        hidden.append({reader: secret - known for reader, known in seen.items()})
    return hidden


def card_finder(rules):
    """Finds the cards that a text names, by id or by name in either language."""
    ids = {card: card for s in rules.streams if s.name in CARD_STREAMS for card in s.values}
    for language in ("en", "ja"):
        ids |= {
            bird["name"]: id_ for id_, bird in rules.catalogue(language).get("birds", {}).items()
        }
    pattern = re.compile("|".join(map(re.escape, sorted(ids, key=len, reverse=True))))
    find = cache(pattern.findall)
    return lambda text: {ids[name] for piece in set(text.split('"')) for name in find(piece)}


@pytest.fixture(scope="module", params=["hens", "wingspan"])
def played(request, tmp_path_factory):
    """A whole game: each version of its table, and all that each reader was sent."""
    database = f"sqlite:///{tmp_path_factory.mktemp('secrets')}/tables.sqlite"
    versions, traffic, show = {}, [], Room.show
    with pytest.MonkeyPatch.context() as patch, in_thread(database) as server, ExitStack() as open_:
        patch.setattr("tomarigi._server.tables.table.read_seed", lambda _: 0x5EED_5EED_5EED_5EED)
        patch.setattr(Room, "show", lambda r, t: (versions.update({t.version: t}), show(r, t)))
        people = server.start("human", "human", game=request.param)
        readers = {0: people[0], 1: people[1], None: people[0].spectator}
        pushes = {
            seat: open_.enter_context(who.watching(lang="ja")) for seat, who in readers.items()
        }
        seats = {f"Bearer {person.token}": seat for seat, person in enumerate(people)}

        def keep(reply):
            seat = seats.get(reply.request.headers.get("authorization"))
            traffic.append((seat, max(versions), f"{reply.headers.raw} {reply.read().decode()}"))

        def pry(body):
            """Now and then, ask for everything else too, with a move that will be refused."""
            if not body["over"] and body["version"] % 10 == 0:
                for person in readers.values():
                    decision = person.look()["decision"] or ""
                    person.ask("GET", "/log"), person.ask("GET", "/record")
                    person.ask("POST", "/moves", {"decision": decision, "move": "draw pile 9"})
            return body["over"]

        server.http.event_hooks["response"].append(keep)
        play_until(people, Random(8), pry)
        for seat, pushed in pushes.items():
            while not (body := pushed())["over"]:
                traffic.append((seat, body["version"], json.dumps(body, ensure_ascii=False)))
    return versions, traffic, people


def test_no_message_names_a_card_that_its_reader_cannot_have_seen(played):
    versions, traffic, _ = played
    last = versions[max(versions)].game
    hidden, named = hidden_cards(last, 2), card_finder(last._rules)
    lengths = {number: len(table.game.record()["moves"]) for number, table in versions.items()}
    assert len(traffic) > 300

    for reader, version, text in traffic:
        if not versions[version].game.is_over:  # the end turns the bonus cards over
            assert not named(text) & hidden[lengths[version]][reader], (reader, version)

    # The same search does find a hand that is shown to the wrong reader.
    own, version, text = next(message for message in traffic if message[0] == 0)
    assert named(text) & hidden[lengths[version]][1 - own]


def test_no_message_holds_the_seed_or_a_token(played):
    versions, traffic, people = played
    seating = versions[1].seating
    secrets = [str(seating.seed), f"{seating.seed:x}", seating.secret, seating.host_hash]
    secrets += [seat.token_hash for seat in versions[max(versions)].seating.seats]
    secrets += [person.token for person in people]
    everything = "\n".join(text for *_, text in traffic)
    assert [secret for secret in secrets if secret in everything] == []


def test_a_body_is_the_same_whatever_the_secrets_are(played):
    versions, *_ = played
    for table in list(versions.values())[2::5]:
        for reader in (0, 1, None):
            other = Table(table.id, table.version, table.seating, table.game.view(reader).sample(1))
            no_log = dict.fromkeys(
                ("log", "log_length", "news", "round_end")
            )  # a sample has no past
            assert (
                table_body(other, Viewer(reader), "en") | no_log
                == table_body(table, Viewer(reader), "en") | no_log
            )


def test_tokens_are_neither_stored_nor_logged(database, caplog, capfd):
    caplog.set_level(logging.DEBUG, "tomarigi")
    with in_thread(database) as server:
        host = server.lay("human", "human")
        aoi, ben = host.sit("Aoi", key="a key that is long enough"), host.sit("Ben")
        with ben.watching() as pushed:
            pushed()
            aoi.play(), ben.ask("POST", "/moves", {})

    kept = f"{list(stored_row(database, host.table))} {caplog.text} {capfd.readouterr()}"

    assert "Aoi" in kept
    for secret in (host.token, aoi.token, ben.token, "a key that is long enough"):
        assert secret not in kept
