"""`tomarigi serve`: the table in the browser."""

import os
from typing import Annotated

import typer

from tomarigi._cli import flags
from tomarigi._cli.terminal import open_terminal
from tomarigi._core.errors import InvalidInput
from tomarigi._core.text import Text

Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help="Where games are kept: sqlite:///FILE or postgresql://…. "
        "By default, a file in your data folder.",
    ),
]


def serve(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default 8642, or the next free one.")
    ] = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let the local network join, and show a QR code.")
    ] = False,
    host: Annotated[
        str | None, typer.Option(help="The address to listen on. By default 127.0.0.1.")
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where a reverse proxy serves this table.")
    ] = None,
    database: Database = None,
    passphrase: Annotated[
        str | None,
        typer.Option(
            metavar="WORDS",
            help="Ask new players for it, and let only players lay tables. "
            "By default, TOMARIGI_PASSPHRASE from the environment.",
        ),
    ] = None,
    invite_only: Annotated[
        bool, typer.Option("--invite-only", help="The same, with invitations alone.")
    ] = False,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="MODULE:CLASS", help="Offer a bot of your own beside the levels."),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the table in the browser.")] = True,
    lang: flags.Lang = None,
) -> None:
    """Serve the table to the browser."""
    from tomarigi._kit.bots.own import offer
    from tomarigi._server import serve as serve_table

    with open_terminal(lang) as terminal:
        if lan and host is not None:
            raise InvalidInput(
                Text("Give --lan or --host, not both.", "--lan と --host は同時に指定できません。")
            )
        for name in bot or []:
            offer(name)
        address = "0.0.0.0" if lan else host or "127.0.0.1"
        # Read by hand: Typer takes an empty variable for none, which would leave the club open.
        phrase = os.environ.get("TOMARIGI_PASSPHRASE") if passphrase is None else passphrase
        language = terminal.language
        serve_table(address, port, database, browser, public_url, language, phrase, invite_only)
