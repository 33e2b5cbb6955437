"""What the database holds. A change here needs a migration, and a fixture of the schema before."""

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

metadata = sa.MetaData()
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    # When a server must next act unasked: a clock runs out, or a bot's turn was left unplayed.
    sa.Column("due", sa.Double, index=True),
    sa.Column("seating", sa.Text, nullable=False),
    sa.Column("record", sa.Text, nullable=False),
)
# One row: when a server last showed that it was running, and how long it meant to rest.
pulse = sa.Table(
    "pulse",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("last", sa.Double, nullable=False),
    sa.Column("rest", sa.Double, nullable=False),
)
players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("settings", sa.Text, nullable=False),
)


def _of_a_player(name: str, *columns: sa.schema.SchemaItem) -> sa.Table:
    return sa.Table(name, metadata, sa.Column("player", sa.String(32), primary_key=True), *columns)


# One row for each of a player's tokens: a browser, a program or a private link.
devices = sa.Table(
    "devices",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("player", sa.String(32), nullable=False, index=True),
    sa.Column("token_hash", sa.String(64), nullable=False, index=True, unique=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("link", sa.Boolean, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("seen", sa.Double, nullable=False),
    sa.Column("push", sa.Text),  # its subscription to Web Push
)
# One row: the key that signs pushes.
push_key = sa.Table(
    "push_key",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("private", sa.Text, nullable=False),
    sa.Column("public", sa.Text, nullable=False),
)
invitations = sa.Table(
    "invitations",
    metadata,
    sa.Column("code_hash", sa.String(64), primary_key=True),
    sa.Column("uses", sa.Integer, nullable=False),
    sa.Column("expires", sa.Double, nullable=False),
)
leagues = sa.Table(
    "leagues",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("season", sa.Text, nullable=False),
    sa.Column("open", sa.Boolean, nullable=False),
    sa.Column("laid", sa.Integer, nullable=False),
)
members = _of_a_player(
    "members",
    sa.Column("league", sa.String(32), primary_key=True, index=True),
    sa.Column("joined", sa.Double, nullable=False),
    sa.Column("playing", sa.Boolean, nullable=False),
)
# A player's seat at a league's table, whose id it has.
fixtures = _of_a_player(
    "fixtures",
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("league", sa.String(32), nullable=False, index=True),
    sa.Column("round", sa.Integer, nullable=False),
    sa.Column("seat", sa.Integer, nullable=False),
)
# An index of the tables whose seating names a player. It is written with the table.
places = _of_a_player(
    "places",
    sa.Column("id", sa.String(32), primary_key=True, index=True),
    sa.Column("finished", sa.Boolean, nullable=False),
    sa.Column("since", sa.Double, nullable=False),
    sa.Index("ix_places_latest", "player", "finished", "since"),
)
# A result has its table's id, and outlives it.
results = _of_a_player(
    "results",
    sa.Column("id", sa.String(32), primary_key=True, index=True),
    sa.Column("game", sa.String(32), nullable=False),
    sa.Column("ended", sa.Double, nullable=False),
    sa.Column("result", sa.Text, nullable=False),
    sa.Index("ix_results_latest", "player", "ended"),
)
ratings = _of_a_player(
    "ratings",
    sa.Column("game", sa.String(32), primary_key=True),
    sa.Column("rating", sa.Double, nullable=False),
    sa.Column("deviation", sa.Double, nullable=False),
    sa.Column("games", sa.Integer, nullable=False),
)
# What the coach found in a player's part of a finished game. It has the id of their result.
studies = _of_a_player(
    "studies",
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("due", sa.Double, index=True),  # when the coach may next work on it; null once done
    sa.Column("tries", sa.Integer, nullable=False),
    sa.Column("coach", sa.String(32)),
    sa.Column("accuracy", sa.Double),
    sa.Column("findings", sa.LargeBinary),
)
puzzles = _of_a_player(
    "puzzles",
    sa.Column("id", sa.String(40), primary_key=True),
    sa.Column("source", sa.String(32), nullable=False),  # the id of its result
    sa.Column("game", sa.String(32), nullable=False),
    sa.Column("ended", sa.Double, nullable=False),
    sa.Column("theme", sa.Text, nullable=False),
    sa.Column("due", sa.Double, nullable=False),
    sa.Column("card", sa.Text),
    sa.Column("puzzle", sa.LargeBinary, nullable=False),
)
# The coach's work that names nobody: a review under its table's id, a daily puzzle, a bot's scores.
coach_notes = sa.Table(
    "coach_notes",
    metadata,
    sa.Column("key", sa.String(64), primary_key=True),
    sa.Column("note", sa.LargeBinary, nullable=False),
)

# Erasing a player empties every table that has this column of theirs.
PERSONAL = [table for table in metadata.tables.values() if "player" in table.c]


def insert(dialect: str, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can say what to do on a conflict."""
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
