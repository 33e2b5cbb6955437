"""A bot of your own. Try: tomarigi arena hens examples.first_bot:Greedy random"""

import tomarigi


class Greedy:
    """Makes the move that leaves it with the most points."""

    def choose(self, view: tomarigi.View) -> str:
        seat = view.seat
        assert seat is not None
        world = view.sample(seed=0)  # a whole game that fits what this seat knows

        def points_after(move: str) -> int:
            trial = world.clone()
            trial.apply(move, seat)
            return trial.scores()[seat]

        return max(view.legal_moves(), key=points_after)
