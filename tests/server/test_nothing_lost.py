"""Restarts, kills and failures lose nothing that was acknowledged."""

from random import Random

from server.serving import in_thread, play_until


def test_a_table_resumes_after_a_restart_just_as_it_was(database):
    with in_thread(database) as server:
        people = server.start("human", "human")
        people[0].ok("PUT", "/habits", {"mallard": "always"})
        play_until(people, Random(3), lambda body: body["view"]["turn"] > 4 and body["can_undo"])
        before = [person.look() for person in people]

    with in_thread(database) as server:
        assert [person.at(server).look() for person in people] == before
