"""Cards in the terminal, with their icons in words."""

from collections.abc import Iterable

from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text as Styled

from tomarigi._core.fields import Json
from tomarigi._core.text import Text, same
from tomarigi._games.wingspan.words.terms import plain
from tomarigi._kit.terminal import Drawing

COLOURS = {
    "invertebrate": "green",
    "seed": "yellow",
    "fish": "blue",
    "fruit": "red",
    "rodent": "magenta",
    "nectar": "deep_pink3",
    "forest": "green",
    "grassland": "yellow",
    "wetland": "blue",
}
TIMINGS = {
    "brown": (Text("When activated: ", "起動時："), "dark_orange3"),
    "white": (Text("When played: ", "プレイ時："), "bold"),
    "pink": (Text("Once between turns: ", "次の手番までに１回："), "hot_pink"),
    "teal": (Text("Round end: ", "ラウンド終了時："), "dark_cyan"),
    "yellow": (Text("Game end: ", "ゲーム終了時："), "gold3"),
}
# Shorter than in a sentence, or never in one.
_SHORT_WORDS = {
    "wild": Text("any", "任意"),
    "die": Text("food", "餌"),
    "card": Text("card", "カード"),
    "star": Text("star", "星"),
    "none": Text("no nest", "巣なし"),
}
_BEAKS = {
    "left": Text("beak left", "くちばし左"),
    "right": Text("beak right", "くちばし右"),
    "both": Text("beaks both ways", "くちばし左右"),
}


def icons(board: Drawing, marks: Iterable[str], between: str = "") -> Styled:
    return Styled(between).join(
        Styled(
            board.words(*_SHORT_WORDS.get(mark) or plain(same(f"[{mark}]"))), COLOURS.get(mark, "")
        )
        for mark in marks
    )


def counts(board: Drawing, held: Json, between: str = " · ") -> Styled:
    """Of foods or habitats, without those at 0."""
    return Styled(between).join(icons(board, [mark]) + f" {n}" for mark, n in held.items() if n)


def power(board: Drawing, bird: Json) -> Styled:
    timing, colour = TIMINGS[bird["timing"]]
    return Styled.assemble((board.words(*timing), colour), bird["power_plain"])


def birds(board: Drawing, view: Json, title: str, ids: Iterable[str]) -> list[RenderableType]:
    words, table = board.words, plain_table(title)
    table.columns[0].no_wrap = True
    goals = (board.catalogue["goals"][goal["id"]] for goal in view["goals"])
    beaks_count = view.get("duet") or any("beak" in goal["of"] for goal in goals)
    for bird in (board.catalogue["birds"][bird_id] for bird_id in ids):
        nest, eggs = icons(board, [bird["nest"] or "none"]), bird["egg_limit"]
        facts = words(f"{nest} · eggs {eggs}", f"{nest} · 卵{eggs}個")
        span = f"{bird['wingspan']} cm" if bird["wingspan"] else words("flightless", "飛べない鳥")
        cost = icons(board, bird["cost"], " / " if bird["cost_any_one"] else " + ")
        needs = Styled.assemble(
            words(f"{bird['points']} pt · ", f"{bird['points']}点 · "),
            icons(board, bird["habitats"], "/"),
            " · ",
            cost or words("no food cost", "餌コストなし"),
        )
        if beaks_count and bird["beak"] in _BEAKS:
            needs += f" · {words(*_BEAKS[bird['beak']])}"
        if bird["timing"] in TIMINGS:
            needs += Styled.assemble("\n", power(board, bird))
        name = Styled.assemble((f"  {bird['name']}", "bold"), (f"\n   {facts} · {span}", "dim"))
        table.add_row(name, needs)
    return [table] if table.rows else []


def bonus_face(board: Drawing, view: Json, card: str) -> Json:
    """As it is printed at this table."""
    printing = view.get("printings", {}).get(card)
    shelf: Json = board.catalogue["printings"][printing] if printing else board.catalogue["bonus"]
    face: Json = shelf[card]
    return face


def bonus_cards(board: Drawing, view: Json, player: Json) -> list[RenderableType]:
    words = board.words
    table = plain_table(words("Bonus cards", "ボーナスカード"))
    own = [*(player["bonus"] or []), *player.get("bonus_seen", [])]
    offered = [{"id": card} for card in player["bonus_offer"] or []]
    copies = [held | {"copy": True} for held in player.get("bonus_copies", [])]
    for held in [*own, *copies, *offered]:
        card = bonus_face(board, view, held["id"])
        tiers = [words(f"{n}+: {pt} pt", f"{n}以上で{pt}点") for n, pt in card["tiers"]]
        tiers = tiers or [words(f"{card['each']} pt each", f"各{card['each']}点")]
        text = Styled(f"{card['text_plain']} ({', '.join(tiers)})")
        if "count" in held:
            count, points = held["count"], held["points"]
            text.append(words(f" Now {count}: {points} pt", f" 現在{count}で{points}点"), "bold")
        table.add_row(
            f"  {card['name']}{words(' (copied)', '（コピー）') * ('copy' in held)}", text
        )
    return [table] if table.rows else []


def plain_table(title: str, detail: str = "") -> Table:
    """Japanese has no spaces to break at, so without folding a long line would be cut off."""
    columns = (Column(heading, overflow="fold") for heading in (title, detail))
    return Table(*columns, box=None, pad_edge=False, show_header=bool(title))
