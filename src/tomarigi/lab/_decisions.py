"""A game's decisions as rows to learn from."""

from tomarigi._core.backstage import seen_in, state_of, viewer_of
from tomarigi._core.fields import Json
from tomarigi._core.game import Game
from tomarigi._core.view import View
from tomarigi._kit.bots import Bot
from tomarigi._kit.bots.learned import judge_of
from tomarigi._kit.bots.learning.network import OWN, RIVAL
from tomarigi.lab._arena import win_shares
from tomarigi.lab._encoding import Encoding
from tomarigi.lab._results import margins

_VALUED = ("skilled", "hard", "expert")


class Notebook:
    """For one game."""

    def __init__(self, encoding: Encoding, deal: int, game: int) -> None:
        self._encoding = encoding
        self._where = {"deal": deal, "game": game}
        self._rows: list[Json] = []

    def note(self, view: View, name: str, bot: Bot, move: str) -> None:
        code = self._encoding
        action = code.action(view, move)
        self._rows.append(
            {
                **self._where,
                "step": len(self._rows),
                "seat": view.seat,
                "bot": name,
                "observation": code.observe(view),
                "mask": code.mask(view),
                "action": action,
                "move": code.move(view, action),
                "value": _value(view, name, bot),
            }
        )

    def close(self, finished: Game) -> list[Json]:
        shares, scores, leads = win_shares(finished), finished.scores(), margins(finished)
        results = [
            {"win_share": shares[seat], "score": scores[seat], "margin": int(leads[seat])}
            for seat in range(state_of(finished).seats)
        ]
        return [row | results[row["seat"]] for row in self._rows]


def _value(view: View, name: str, bot: Bot) -> float | None:
    """An own bot's `value(view)`, or the final margin that a level's network expects."""
    if name in _VALUED:
        best = judge_of(view).choices(seen_in(view), viewer_of(view)).scores[0]
        return float(best[OWN] - (best[RIVAL] if seen_in(view).sides() > 1 else 0))
    value = getattr(bot, "value", None)
    figure = value(view) if callable(value) else None
    return None if figure is None else float(figure)
