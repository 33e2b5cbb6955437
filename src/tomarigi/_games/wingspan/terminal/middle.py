"""The middle of the table in the terminal: goals, the Duet map, feeders, trays and the Automa."""

from itertools import groupby

from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text as Styled

from tomarigi._core.fields import Json
from tomarigi._games.wingspan.terminal import cards
from tomarigi._games.wingspan.words.terms import player_name
from tomarigi._kit.terminal import Drawing

_TOKENS = ("(X)", "(O)")
_ROOMY = 3  # sides whose standings fit on a line with their units
_SPACE_WIDTH = 12


def goals(board: Drawing, view: Json) -> Table:
    words, sides = board.words, range(len(view["goals"][0]["counts"]))
    names = [words(*player_name(side, board.names)) for side in sides]
    if len(sides) <= _ROOMY:
        table = cards.plain_table(words("Round goals", "ラウンド終了時目的"), " / ".join(names))
    else:
        title = Column(words("Round goals: count (points)", "目的：個数（得点）"), overflow="fold")
        columns = (Column(name, justify="right", overflow="fold", width=7) for name in names)
        table = Table(title, *columns, box=None, pad_edge=False, padding=(0, 0, 0, 1))
    for number, goal in enumerate(view["goals"], start=1):
        current = number == view["round"] and not view["over"]
        printed = board.catalogue["goals"][goal["id"]]
        pairs = list(zip(goal["counts"], goal["points"], strict=True))
        standing = [f"{count} ({points})" for count, points in pairs]
        if len(sides) <= _ROOMY:
            standing = [" / ".join(words(f"{n} ({pt} pt)", f"{n}（{pt}点）") for n, pt in pairs)]
        table.add_row(
            Styled.assemble(f"{'>' if current else ' '} {number} ", printed["name"]),
            *([] if printed["counts"] == "nothing" else standing),
            style="bold" if current else "dim" if goal["finished"] else "",
        )
    return table


def duet_map(board: Drawing, view: Json) -> list[RenderableType]:
    """Every second row lies half a space to the right, so that neighbours touch."""
    if not view.get("duet"):
        return []
    words, sides = board.words, [*view["players"], *filter(None, [view["automa"]])]
    tokens = {space: _TOKENS[side] for side, held in enumerate(sides) for space in held["duet"]}
    key = (f"{_TOKENS[at]} {words(*player_name(at, board.names))}" for at in range(len(sides)))
    title = words("Duet map  ", "デュエットマップ  ")
    lines = [Styled.assemble((title, "bold"), "  ".join([*key, words("* bonus", "* ボーナス")]))]
    for row, spaces in groupby(board.catalogue["duet_map"].items(), lambda item: item[1]["row"]):
        places, symbols = (Styled(" " * (1 if row % 2 else 1 + _SPACE_WIDTH // 2)) for _ in "12")
        for name, space in spaces:
            colour = cards.COLOURS[space["habitat"]]
            region = cards.icons(board, [space["habitat"]]).plain.replace("land", "")
            places += _centred(Styled(f"{name} {region}", f"{colour} dim"))
            free = Styled(_symbol(board, space["symbol"]) + "*" * space["bonus"], colour)
            symbols += _centred(Styled(tokens[name], "bold") if name in tokens else free)
        lines += [places, symbols]
    return [Styled("\n").join(lines)]


def _centred(text: Styled) -> Styled:
    text.align("center", _SPACE_WIDTH)
    return text


def _symbol(board: Drawing, symbol: Json) -> str:
    if symbol["kind"] == "beak":
        left = symbol["side"] == "left"
        return board.words(*(("beak left", "左向き") if left else ("beak right", "右向き")))
    if symbol["kind"] == "wingspan":
        return f">={symbol['min']} cm" if "min" in symbol else f"<={symbol['max']} cm"
    name = cards.icons(board, [symbol.get("nest") or symbol["food"]]).plain
    return name.replace("invertebrate", "invert.")


def supply(board: Drawing, view: Json, group: Json) -> list[RenderableType]:
    dice = (
        Styled.assemble("[", cards.icons(board, face.split("/"), "/"), "]")
        for face in group["feeder"]
    )
    feeder = Styled.assemble((board.words("Feeder  ", "餌箱  "), "bold"), Styled(" ").join(dice))
    title = board.words("Tray", "カードトレイ")
    return [feeder, *cards.birds(board, view, title, filter(None, group["tray"]))]


def group_heading(board: Drawing, view: Json, group: int) -> Styled:
    members = [board.names[at] for at, one in enumerate(view["players"]) if one["group"] == group]
    title = board.words(f"Group {group + 1}  ", f"グループ{group + 1}  ")
    return Styled.assemble((title, "bold"), board.words(", ", "、").join(members))


def nectar(board: Drawing, side: Json) -> list[Styled]:
    if not any(side.get("spent_nectar", {}).values()):
        return []
    points = sum(side["nectar_points"].values())
    return [
        Styled.assemble(
            board.words("nectar spent: ", "使った花蜜："),
            cards.counts(board, side["spent_nectar"]),
            board.words(f" ({points} pt)", f"（{points}点）"),
        )
    ]


def automa(board: Drawing, view: Json) -> Styled:
    words, held = board.words, view["automa"]
    points, eggs = held["score"]["total"], held["eggs"]
    up, down = len(held["face_up"]), held["face_down"]
    facts = words(
        f"{points} pt · birds {up} face up, {down} face down · eggs {eggs}",
        f"{points}点 · 表向きの鳥{up}羽 · 裏向きの鳥{down}羽 · 卵{eggs}個",
    )
    if not view.get("duet"):
        facts += words(f" · goal cubes {held['cubes']}", f" · 目的のコマ{held['cubes']}個")
    lines = [Styled.assemble((words("The Automa  ", "オートマ  "), "bold"), facts)]
    if "tokens" in held:
        n, rate = held["tokens"], held["tokens_an_egg"]
        lines.append(
            Styled(words(f"tokens {n} ({rate} make an egg)", f"トークン{n}個（{rate}個で卵1個）"))
        )
    card = cards.bonus_face(board, view, held["bonus"])
    lead = "" if card["automas_own"] else words("Takes from the tray: ", "カードトレイから取る鳥：")
    return Styled("\n  ").join([*lines, *nectar(board, held), Styled(lead + card["text_plain"])])
