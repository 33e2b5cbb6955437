"""What each kind of sentence about Hens claims. `a` is the plan, and `b` its alternative."""

from coach_truth import Claims, Json, Turn, signed

import tomarigi

CLAIMS = Claims()

_FULL_YARD = 12
_PARTS = {
    "your largest group": "largest_group",
    "your rooster's group": "rooster",
    "medals": "medals",
    "coops": "coops",
    "the upper goal": "goal_top",
    "the lower goal": "goal_bottom",
}
_USES = (
    "can go beside a hen of its colour",
    "fits your yard, but beside no hen of its colour",
    "fits nowhere in your yard now",
)
_USE = "|".join(_USES)


def _groups_made(player: Json, card: str) -> list[set[str]]:
    """Asks the engine: for each place where this player could put the hen, the group it is in."""
    if len(player["yard"]) == _FULL_YARD:
        return []
    seated: Json = {"hand": [card]}
    if bounds := player["bounds"]:
        top, left = bounds["top"], bounds["left"]
        rows = [[None] * (bounds["right"] - left + 1) for _ in range(top, bounds["bottom"] + 1)]
        for place in player["yard"]:
            written = place["card"]["id"] if place["card"] else "coop"
            rows[place["row"] - top][place["column"] - left] = written
        seated |= {"yard": rows, "corner": f"{'abcdefg'[left]}{top + 1}"}
    game = tomarigi.from_position({"game": "hens", "players": [seated]}, 0)
    while game.view(0).to_dict()["phase"] != "place":
        game.apply(game.legal_moves()[0])
    found = []
    for move in (move for move in game.legal_moves() if move.startswith(f"place {card} ")):
        after = game.clone()
        after.apply(move)
        groups = after.view(0).to_dict()["players"][0]["groups"]
        found += [set(group["cells"]) for group in groups if move[-2:] in group["cells"]]
    return found


def _cells(player: Json, which: str) -> set[str]:
    return {cell for group in player["groups"] if group[which[:7]] for cell in group["cells"]}


def _can_join(player: Json, card: str, which: str) -> bool:
    return any(group & _cells(player, which) for group in _groups_made(player, card))


def _taken(turn: Turn) -> list[str]:
    return [
        draw["card"]["id"]
        for move, view in zip(turn.moves, turn.views, strict=False)
        for draw in view["draws"]
        if draw["move"] == move and draw["card"]
    ]


def _on_offer(turn: Turn) -> list[str]:
    draws = turn.stop["draws"] if turn.goes_on(turn.stop) else []
    return [draw["card"]["id"] for draw in draws if draw["card"]]


def _hand(turn: Turn) -> list[str]:
    return [card["id"] for card in turn.own["hand"]]


def _plays_on(turn: Turn) -> bool:
    return len(turn.own["yard"]) < _FULL_YARD


@CLAIMS.of(rf"Takes (.+), which ({_USE})\.")
def takes(a: Turn, b: Turn, card: str, use: str) -> bool:
    sizes = [len(group) for group in _groups_made(a.start["players"][a.seat], card)]
    true_use = _USES[2 - min(max(sizes, default=0), 2)]
    return card in _taken(a) and card not in _taken(b) + _on_offer(b) and use == true_use


@CLAIMS.of(rf"Passes up (.+), which ({_USE})\.")
def passes_up(a: Turn, b: Turn, card: str, use: str) -> bool:
    return takes(b, a, card, use)


@CLAIMS.of(r"Sees a new card first, and can still take (.+)\.")
def waits(a: Turn, b: Turn, card: str) -> bool:
    return a.moves == ["draw deck"] and card in _on_offer(a) and _taken(b)[:1] == [card]


@CLAIMS.of(r"Commits to (.+) before seeing a new card\.")
def commits(a: Turn, b: Turn, card: str) -> bool:
    return waits(b, a, card)


@CLAIMS.of(r"Scores (\d+) (more|fewer) points? for (.+)\.")
def points(a: Turn, b: Turn, size: str, way: str, part: str) -> bool:
    ours, theirs = (turn.own["score"]["parts"][_PARTS[part]] for turn in (a, b))
    return bool(ours - theirs == signed(size, way))


@CLAIMS.of(r"Leaves your count for the (upper|lower) goal at (\d+), not (\d+)\.")
def goal_count(a: Turn, b: Turn, half: str, own: str, other: str) -> bool:
    counts = [str(t.own["goal_counts"]["top" if half == "upper" else "bottom"]) for t in (a, b)]
    return own != other and counts == [own, other] and _plays_on(a)


@CLAIMS.of(r"Leaves your biggest (\w+) group at (\d+) hens?, not (\d+)\.")
def group_size(a: Turn, b: Turn, colour: str, own: str, other: str) -> bool:
    sizes = [
        max((group["size"] for group in turn.own["groups"] if group["colour"] == colour), default=0)
        for turn in (a, b)
    ]
    return own != other and sizes == [int(own), int(other)]


@CLAIMS.of(r"Leaves (\d+) free places? beside your (largest|rooster's) group, not (\d+)\.")
def room(a: Turn, b: Turn, own: str, which: str, other: str) -> bool:
    def free(player: Json) -> int:
        hens = [place for place in player["yard"] if place["cell"] in _cells(player, which)]
        return sum(
            any(abs(h["row"] - gap["row"]) + abs(h["column"] - gap["column"]) == 1 for h in hens)
            for gap in player["open"]
        )

    return own != other and [free(a.own), free(b.own)] == [int(own), int(other)]


@CLAIMS.of(r"Keeps (.+), which can join your (largest|rooster's) group next turn\.")
def keeps(a: Turn, b: Turn, card: str, which: str) -> bool:
    placed = any(move.startswith(f"place {card} ") for move in b.moves)
    spare = card in _hand(a) and card not in _hand(b)
    twice = placed and f"discard {card}" in b.moves
    return spare and (twice or not placed) and _can_join(a.own, card, which)


@CLAIMS.of(r"Lets go of (.+), which could have joined your (largest|rooster's) group next turn\.")
def lets_go(a: Turn, b: Turn, card: str, which: str) -> bool:
    return keeps(b, a, card, which)


@CLAIMS.of(r"Discards (.+), which a rival can add to a scoring group\.")
def gives(a: Turn, b: Turn, card: str) -> bool:
    rivals = [player for seat, player in enumerate(a.end["players"]) if seat != a.seat]
    only = a.moves[-1] == f"discard {card}" != b.moves[-1]
    return only and any(
        _can_join(rival, card, which) for rival in rivals for which in ("largest", "rooster")
    )


@CLAIMS.of(r"Does not discard (.+), which a rival can add to a scoring group\.")
def withholds(a: Turn, b: Turn, card: str) -> bool:
    return gives(b, a, card)
