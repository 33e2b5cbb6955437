"""A game's scores, line by line."""

from collections.abc import Sequence
from itertools import zip_longest

from rich import box
from rich.table import Table

from tomarigi._cli.terminal import Terminal, printable
from tomarigi._core.backstage import names_in, rules_in, state_of
from tomarigi._core.fields import Json
from tomarigi._core.game import Game
from tomarigi._core.text import Language, Text, all_of, same
from tomarigi._kit.scorer.guesses import stand_in


def seat_name(terminal: Terminal, seat: int, given: str = "") -> str:
    return printable(given.strip()) or terminal.words(f"Seat {seat}", f"席{seat}")


def to_dict(game: Game, language: Language) -> Json:
    notice, rules, state = stand_in(game), rules_in(game), state_of(game)
    players = [
        {"name": name or "", "total": total, "parts": rules.score_parts(state, side)}
        for side, (total, name) in enumerate(zip_longest(game.scores(), names_in(game)))
    ]
    return {
        "game": rules.name,
        "over": game.is_over,
        "players": players,
        "winners": game.winners(),
    } | ({"stand_in": notice.to(language)} if notice else {})


def show(terminal: Terminal, game: Game, given_names: Sequence[str]) -> None:
    pad = to_dict(game, terminal.language)
    names = [seat_name(terminal, seat, given) for seat, given in enumerate(given_names)]
    names += [terminal.words("Automa", "オートマ")] * (len(pad["players"]) - len(names))
    table = Table(box=box.ROUNDED, show_footer=True)
    title = rules_in(game).title.to(terminal.language)
    table.add_column(title, terminal.words("Total", "合計"), overflow="fold")
    for name, player in zip(names, pad["players"], strict=True):
        table.add_column(name, str(player["total"]), justify="right", overflow="fold")
    for part in pad["players"][0]["parts"]:
        points = (str(player["parts"][part]) for player in pad["players"])
        table.add_row(rules_in(game).part_names[part].to(terminal.language), *points)
    terminal.show(table)
    if len(names) > 1:
        terminal.say(_verdict([names[side] for side in pad["winners"]], pad["over"]), "bold")
    if "stand_in" in pad:
        terminal.say(same(pad["stand_in"]))


def _verdict(leaders: list[str], over: bool) -> Text:
    who = all_of(map(same, leaders))
    if not over:
        return Text(f"In the lead: {who.en}.", f"現在のトップは{who.ja}です。")
    if len(leaders) > 1:
        return Text(f"A shared win: {who.en}.", f"{who.ja}が勝利を分け合いました。")
    return Text(f"The winner: {who.en}.", f"{who.ja}の勝ちです。")
