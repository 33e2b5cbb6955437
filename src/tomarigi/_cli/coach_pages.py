"""Hints and reviews, laid out for a terminal."""

from collections.abc import Sequence

from rich import box
from rich.padding import Padding
from rich.table import Table

from tomarigi._cli.terminal import Terminal
from tomarigi._core.fields import Json
from tomarigi._core.text import Text
from tomarigi._kit.coach.grading import GRADE_NAMES

_BARS = "▁▂▃▄▅▆▇█"
_MOST_MOMENTS = 10


def show_hint(terminal: Terminal, advice: Json, names: Sequence[str]) -> None:
    name = names[advice["seat"]]
    terminal.say(Text(f"The best choices for {name}", f"{name}へのおすすめ"), "bold")
    table = Table(box=box.ROUNDED, show_lines=True)
    if not advice["alone"]:
        table.add_column(terminal.words("Win chance", "勝率"), justify="right")
    table.add_column(terminal.words("Plan", "手順"), ratio=1, overflow="fold")
    table.add_column(terminal.words("Why", "理由"), ratio=1, overflow="fold")
    for move in (move for move in advice["moves"] if "plan" in move):
        figures = [] if advice["alone"] else [f"{move['win_chance']:.0%}"]
        table.add_row(*figures, "\n".join(_steps(move)), "\n".join(move["reasons"]))
    terminal.show(table)


def show_review(terminal: Terminal, review: Json) -> None:
    players, words = review["players"], terminal.words
    table = Table(box=box.ROUNDED)
    table.add_column()
    for player in players:
        table.add_column(player["name"], justify="right", overflow="fold")
    table.add_row(words("Score", "得点"), *map(str, review["scores"][: len(players)]))
    table.add_row(words("Accuracy", "正確度"), *(f"{share:.0%}" for share in review["accuracy"]))
    for grade, name in reversed(GRADE_NAMES.items()):
        table.add_row(name.to(terminal.language), *(str(one["grades"][grade]) for one in players))
    luck = (f"{player['luck']['total']:+.1f}" for player in players)
    table.add_row(words("Luck, in points", "運（点）"), *luck)
    terminal.show(table)

    if not review["alone"]:
        for seat, player in enumerate(players):
            name = player["name"]
            terminal.say(Text(f"{name}'s win chance, turn by turn", f"{name}の勝率の推移"), "bold")
            chances = (point["win_chances"][seat] for point in review["graph"])
            terminal.show("".join(_BARS[round(chance * (len(_BARS) - 1))] for chance in chances))

    moments = [decision for decision in review["decisions"] if decision["grade"]]
    moments.sort(key=lambda moment: (moment["loss"], moment["points"]), reverse=True)
    for moment in sorted(moments[:_MOST_MOMENTS], key=lambda moment: moment["number"]):
        _show_moment(terminal, moment, players[moment["seat"]]["name"])
    if (more := len(moments) - _MOST_MOMENTS) > 0:
        terminal.show()
        terminal.say(Text(f"--json lists {more} more.", f"ほかの{more}手は --json で見られます。"))


def _show_moment(terminal: Terminal, moment: Json, name: str) -> None:
    grade, number, better = GRADE_NAMES[moment["grade"]], moment["number"], moment["better"]
    chances = f"{better['win_chance']:.0%} → {moment['win_chance']:.0%}"
    cost = Text(f"win chance {chances}", f"勝率 {chances}")
    if moment["decided"]:
        cost = Text(f"{moment['points']} points lost", f"{moment['points']}点の損")
    terminal.show()
    terminal.say(
        Text(
            f"Move {number}, {name}: {grade.en} ({cost.en})",
            f"{number}手目　{name}：{grade.ja}（{cost.ja}）",
        ),
        "bold",
    )
    lines = [
        terminal.words("Played: ", "実戦：") + " → ".join(_steps(moment["played"])),
        terminal.words("Better: ", "最善手：") + " → ".join(_steps(better)),
        *better["reasons"],
    ]
    terminal.show(Padding("\n".join(lines), (0, 2), expand=False))


def _steps(line: Json) -> list[str]:
    steps = [step["label"] + f" ×{step['times']}" * (step["times"] > 1) for step in line["plan"]]
    return [*steps, line["until"]] if line["until"] else steps
