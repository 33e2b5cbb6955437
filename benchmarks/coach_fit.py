"""Fit the coach's win chances to self-play. Run it again whenever a network changes."""

import argparse
import json
from pathlib import Path

import numpy as np
from coach_games import KINDS, deal, self_play

import tomarigi
from tomarigi._kit.coach.odds import Numbers, lead_terms, point_terms, shares
from tomarigi._kit.coach.plans import coach_of

SOURCE = Path(__file__).parents[1] / "src"
_EVERY = 3  # neighbouring choices of a game say much the same


def fit(terms: Numbers, wins: Numbers) -> list[float]:
    """The likeliest weights, by Newton's method. `terms` is by sample, contender and term."""
    weights = np.zeros(terms.shape[-1])
    for _ in range(12):
        chances = shares(terms @ weights)
        centred = terms - np.einsum("sc,sct->st", chances, terms)[:, None]
        curvature = np.einsum("sc,sct,scu->tu", chances, centred, centred, optimize=True)
        weights += np.linalg.solve(curvature, np.einsum("sc,sct->t", wins - chances, terms))
    return [round(float(weight), 4) for weight in weights]


def fit_table(game: str, kind: str, games: int) -> dict[str, list[float]]:
    leads, scores, turns_left, results = [], [], [], []
    for played in self_play(game, kind, range(games)):
        wins = played.wins()
        leads += [(lead, left, wins[seat]) for seat, left, lead in played.leads[::-_EVERY]]
        scores += played.graph.scores
        turns_left += played.graph.turns_left
        results += [wins] * len(played.graph.scores)
    lead, left, won = np.array(leads).T
    own = lead_terms(lead, left)
    fitted = {"seat": fit(np.stack([own, 0 * own], axis=1), np.stack([won, 1 - won], axis=1))}
    if not kind.startswith("automa"):
        fitted["table"] = fit(point_terms(scores, np.array(turns_left)[:, None]), np.array(results))
    return fitted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=KINDS)
    parser.add_argument("kinds", nargs="*", help="such as 2, automa, or 3+ for all sets")
    parser.add_argument("--games", type=int, default=1200, help="at two players; fewer at more")
    arguments = parser.parse_args()
    for kind in arguments.kinds or KINDS[arguments.game]:
        players = kind.rstrip("+")
        games = arguments.games * 2 // int(players if players.isdigit() else 2)
        fitted = fit_table(arguments.game, kind, games)
        print(kind, fitted, flush=True)
        # The file in the source tree, though Tomarigi may be running from a compiled copy.
        in_use = coach_of(deal(arguments.game, kind, 0).view(None)).odds_file
        target = SOURCE / in_use.relative_to(Path(tomarigi.__file__).parents[1])
        kinds = json.loads(target.read_text()) if target.exists() else {}
        target.write_text(json.dumps(kinds | {players: fitted}, indent=1) + "\n")


if __name__ == "__main__":
    main()
