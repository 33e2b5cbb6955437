"""`tomarigi club …`: the operator's commands."""

import asyncio
import time
from typing import TYPE_CHECKING, Annotated

import typer

from tomarigi._cli import flags
from tomarigi._cli.serve import Database
from tomarigi._cli.terminal import Terminal, open_terminal
from tomarigi._cli.usage import Command, Program
from tomarigi._core.errors import InvalidInput
from tomarigi._core.fields import Json
from tomarigi._core.text import Language, Text, plural, same

if TYPE_CHECKING:
    from tomarigi._server.club.office import Stored

app = typer.Typer(cls=Program)
command = app.command(cls=Command)


@app.callback(invoke_without_command=True)
def club(context: typer.Context, lang: flags.Lang = None) -> None:  # noqa: ARG001
    """Look after a server's tables and players."""
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())


Yes = Annotated[bool, typer.Option("--yes", help="Do it. Without this, nothing is changed.")]
Player = Annotated[str, typer.Argument(metavar="PLAYER", help="A player's name or id.")]
Address = Annotated[
    str, typer.Option(metavar="URL", help="The server's address, to write a whole link.")
]
# An id may begin with a hyphen.
_TAKES_IDS = {"ignore_unknown_options": True, "help_option_names": ["--help"]}

_STATES = {
    "lobby": Text("lobby", "開始前"),
    "playing": Text("playing", "対局中"),
    "over": Text("over", "終了"),
    "challenge": Text("challenge", "挑戦状"),
    "upload": Text("upload", "棋譜"),
    "damaged": Text("damaged", "破損"),
}
_NOT_YET = Text(
    "Nothing has been changed. Add --yes to do it.",
    "まだ何も変更していません。実行するには --yes を付けてください。",
)


@command
def tables(
    database: Database = None, as_json: flags.AsJson = False, lang: flags.Lang = None
) -> None:
    """List the tables, the latest last."""
    from tomarigi._server.club import office

    with open_terminal(lang) as terminal, office.open_hall(database) as hall:
        rows = [_described(it, terminal.language) for it in office.all_tables(hall.store)]
        rows.sort(key=lambda row: row["updated"])
        if as_json:
            terminal.write_json(rows)
        else:
            _list(terminal, rows)


@command
def players(
    database: Database = None, as_json: flags.AsJson = False, lang: flags.Lang = None
) -> None:
    """List the players, with the day of their last visit."""
    from tomarigi._server.club import office

    with open_terminal(lang) as terminal, office.open_hall(database) as hall:
        known = office.all_players(hall.store)
        if as_json:
            terminal.write_json([it._asdict() for it in known])
            return
        for it in known:
            start = f"{it.id}  {_day(it.seen)}  "
            held = plural(it.tables, "table")
            terminal.say(
                Text(f"{start}{it.name} ({held})", f"{start}{it.name}（テーブル{it.tables}件）")
            )
        terminal.say(Text(f"{plural(len(known), 'player')}.", f"プレイヤーは{len(known)}人です。"))


@app.command(cls=Command, context_settings=_TAKES_IDS)
def delete(
    table: Annotated[str, typer.Argument(metavar="TABLE", help="A table's id or link.")],
    yes: Yes = False,
    database: Database = None,
    lang: flags.Lang = None,
) -> None:
    """Delete a table. Its players keep their results."""
    from tomarigi._server.club import office

    wanted = table.strip().rpartition("/")[2]
    with open_terminal(lang) as terminal, office.open_hall(database) as hall:
        found = list(office.all_tables(hall.store, only=wanted)) if wanted else []
        if not found:
            raise InvalidInput(Text("There is no such table.", "そのテーブルはありません。"))
        _list(terminal, [_described(found[0], terminal.language)], count=False)
        if yes:
            asyncio.run(hall.store.delete(wanted))
        terminal.say(Text("Deleted.", "削除しました。") if yes else _NOT_YET)


@command
def prune(
    days: Annotated[int, typer.Option(min=1, max=36500, help="Days since the last change.")] = 90,
    yes: Yes = False,
    database: Database = None,
    lang: flags.Lang = None,
) -> None:
    """Delete unfinished tables that nobody has touched for a long time."""
    from tomarigi._server.club import office

    with open_terminal(lang) as terminal, office.open_hall(database) as hall:
        old = [it for it in office.all_tables(hall.store, days) if office.is_abandoned(it.seating)]
        _list(terminal, [_described(it, terminal.language) for it in old])
        if yes:
            n = asyncio.run(office.prune(hall.store, old))
            terminal.say(Text(f"Deleted {plural(n, 'table')}.", f"{n}件を削除しました。"))
        elif old:
            terminal.say(_NOT_YET)


@app.command(cls=Command, context_settings=_TAKES_IDS)
def erase(
    player: Player, yes: Yes = False, database: Database = None, lang: flags.Lang = None
) -> None:
    """Erase a player, as they could themselves. The others' games stay whole."""
    from tomarigi._server.club import office
    from tomarigi._server.people import belongings

    with open_terminal(lang) as terminal, office.open_hall(database) as hall:
        found = office.find_player(hall.store, player)
        terminal.say(same(f"{found.id}  {_day(found.seen)}  {found.name}"))
        if yes:
            asyncio.run(belongings.erase(hall, found.id))
        terminal.say(Text("Erased.", "消去しました。") if yes else _NOT_YET)


@app.command(cls=Command, context_settings=_TAKES_IDS)
def restore(
    player: Player,
    lock_out: Annotated[
        bool, typer.Option("--lock-out", help="Also lock out all their devices and links.")
    ] = False,
    url: Address = "",
    database: Database = None,
    lang: flags.Lang = None,
) -> None:
    """Make a private link for a player who has lost their devices."""
    from tomarigi._server.club import office

    with open_terminal(lang) as terminal, office.open_hall(database) as hall:
        start, found = _link_start(url), office.find_player(hall.store, player)
        if lock_out:
            asyncio.run(hall.players.lock_all_out(found.id))
        _, token = asyncio.run(hall.players.add_device(found.id, "", link=True))
        terminal.say(
            Text(
                f"Whoever opens this link is {found.name or found.id}. Give it to them alone.",
                f"このリンクを開いた人は{found.name or found.id}として遊べます。"
                "本人にだけ渡してください。",
            )
        )
        typer.echo(f"{start}#/link/{token}")


@command
def invite(
    people: Annotated[int, typer.Option(min=1, max=10_000, help="How many may use it.")] = 1,
    days: Annotated[int, typer.Option(min=1, max=3650, help="How many days it lasts.")] = 14,
    end_all: Annotated[
        bool, typer.Option("--end-all", help="End every invitation, and make none.")
    ] = False,
    url: Address = "",
    database: Database = None,
    lang: flags.Lang = None,
) -> None:
    """Make a link by which someone becomes a player in a closed club."""
    from tomarigi._server.club import door, office

    with open_terminal(lang) as terminal, office.open_hall(database) as hall:
        if end_all:
            asyncio.run(door.end_invitations(hall.store))
            terminal.say(Text("Every invitation has ended.", "招待をすべて無効にしました。"))
            return
        start = _link_start(url)
        code = asyncio.run(door.invite(hall.store, people, days * office.DAY))
        typer.echo(f"{start}#/join/{code}")


def _link_start(url: str) -> str:
    from tomarigi._server.hosting import addresses

    return addresses.read_public_url(url) + addresses.OWN_BROWSER if url else ""


def _described(table: "Stored", language: Language) -> Json:
    seating, state = table.seating, "damaged"
    if seating is not None:
        state = "over" if seating.over else "playing" if seating.started else "lobby"
        state = "challenge" if seating.attempts else state
        state = "upload" if seating.origin == "upload" else state
    seats = zip(seating.names(language), seating.seats, strict=True) if seating else ()
    return {
        "id": table.id,
        "updated": table.updated,
        "game": seating.game if seating else "",
        "state": state,
        "names": [name for name, seat in seats if seat.taken],
    }


def _list(terminal: Terminal, rows: list[Json], count: bool = True) -> None:
    """A line each, never wrapped, so that it can be searched."""
    for row in rows:
        state = _STATES[row["state"]].to(terminal.language)
        line = "  ".join([row["id"], _day(row["updated"]), row["game"], state, ""])
        terminal.say(Text(line + ", ".join(row["names"]), line + "、".join(row["names"])))
    if count:
        terminal.say(Text(f"{plural(len(rows), 'table')}.", f"テーブルは{len(rows)}件です。"))


def _day(when: float | None) -> str:
    return "-" * 10 if when is None else time.strftime("%Y-%m-%d", time.localtime(when))
