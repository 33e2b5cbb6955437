"""Runs games in wingspan-rl's own engine, under the peer's Python. match.py starts it.

It speaks JSON lines: a request goes out on stdout, and its answer comes in on stdin.
"""

import json
import random
import sys
import time
from importlib import metadata
from pathlib import Path
from typing import Any

import notation
import torch  # type: ignore[import-not-found]
from notation import Json
from proxy import Proxy
from transcript import Transcript
from wingspan import cards, engine, players, state  # type: ignore[import-not-found]
from wingspan.engine import scoring  # type: ignore[import-not-found]

VERSION = "1.0.0"


def call(request: str, **arguments: object) -> Any:
    print(json.dumps([request, arguments]), flush=True)
    answer = sys.stdin.readline()
    if not answer:
        sys.exit()
    return json.loads(answer)


def play(agent: Any, deal: int, seat: int, self_play: bool) -> Json:
    table = state.new_game(random.Random(deal), *cards.load_all())
    seconds = 0.0

    def timed(*arguments: object) -> Any:
        nonlocal seconds
        began = time.process_time()
        choice = agent(*arguments)
        seconds += time.process_time() - began
        return choice

    def between_turns() -> None:
        position = notation.position(table, transcript.bonus_discards)
        if transcript.in_play:
            moves, dice, declined = transcript.moves, transcript.dice, transcript.declined
            call("compare", moves=moves, dice=dice, declined=declined, result=position)
        shown = [notation.ids(player.known_hand) for player in table.players]
        call("set_up", position=position, shown=shown)

    transcript = Transcript(table, between_turns)
    proxy = Proxy(transcript, call)
    agents: list[Any] = [timed, timed]
    agents[seat] = agent if self_play else proxy
    engine.Engine.play_one_game(
        table,
        agents,
        event_recorder=transcript,
        split_setup_bonus=True,
        split_setup_food=True,
        combine_gain_food=True,
        verbose_turn_log=False,
    )
    between_turns()
    scores = [player.final_score for player in table.players]
    bonus = {
        notation.card_id(card.name): scoring.bonus_score(player, card)
        for player in table.players
        for card in player.bonus_cards
    }
    winners = scoring.winners(table.players)
    call("compare_scores", scores=scores, bonus=bonus, winners=winners)
    return {
        "win": (seat in winners) / len(winners),
        "score": scores[seat],
        "peer_score": scores[1 - seat],
        "peer_seconds": seconds,
        "decisions": proxy.decisions,
        "untranslated": proxy.untranslated,
    }


def main(player: str) -> None:
    if (found := metadata.version("wingspan-rl")) != VERSION:
        sys.exit(f"The match is with wingspan-rl {VERSION}, not {found}.")
    torch.set_num_threads(1)
    generator = random.Random()
    spec = players.parse_player_spec(player, Path())
    agent, _ = players.build_agent(spec, torch.device("cpu"), generator, greedy=True)
    game = call("done")
    while True:
        generator.seed(f"{game['deal']} {game['seat']}")
        game = call("done", **play(agent, **game))


if __name__ == "__main__":
    main(sys.argv[1])
