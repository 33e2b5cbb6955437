"""Seeded games written out to be read, and to be compared from one change to the next.

After a change that is meant to alter play or its wording, write them again and read the diff:

    REWRITE_PLAYTHROUGHS=1 python run.py test tests/conformance/test_playthroughs.py
"""

import hashlib
import json
from pathlib import Path

from conformance.tables import NAMES, TABLES, bots_moves, everything, moments, steps
from logs import log_of

FOLDER = Path(__file__).parents[1] / "fixtures" / "playthroughs"
LANGUAGES = {
    "hens-1": "en",
    "hens-2": "en",
    "hens-4": "ja",
    "wingspan-1": "en",
    "wingspan-2": "en",
    "wingspan-3": "ja",
}
SEED = 7


def transcript(name):
    """Each decision with how many moves it offered, then what a spectator is told of it."""
    language = LANGUAGES[name]
    game = TABLES[name].deal(SEED)
    lines = [f"{name}, seed {SEED}", f"Dealt: {', '.join(game.record()['chance'])}"]
    told = 0

    def tell():
        nonlocal told
        log = log_of(game, None, NAMES[: TABLES[name].players])
        lines.extend(f"    {text.to(language)}" for _, text in log[told:])
        told = len(log)

    turn = None
    for seat, move in steps(game, SEED):
        tell()
        if game.turn != turn:
            turn = game.turn
            lines += ["", f"Turn {turn}, scores {game.scores()}"]
        lines.append(f"  {NAMES[seat]}: {move} (of {len(game.legal_moves(seat))})")
    tell()
    lines.append("")
    for side in range(len(game.scores())):
        parts = game._rules.score_parts(game._state, side)
        lines.append(f"Seat {side}: " + ", ".join(f"{part} {parts[part]}" for part in parts))
    lines.append(f"Scores {game.scores()}, winners {game.winners()}")
    return "\n".join(lines) + "\n"


def fingerprint(name):
    """A digest of a game's record, and of views, samples and bots' moves along the way."""
    facts = []
    for game in moments(name, count=6):
        view = game.view(game.to_move)
        facts += [game.record(), game.scores(), everything(game), everything(view.sample(SEED))]
        if not game.is_over:
            # Interpreted, the search is too slow for a test, and it runs the same code as `hard`.
            facts += bots_moves(view, SEED, ("random", "easy", "medium", "hard"))
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()
