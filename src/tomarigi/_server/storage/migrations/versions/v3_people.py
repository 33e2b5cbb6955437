"""Players, with their devices, tables, results and ratings."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("settings", sa.Text, nullable=False),
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("player", sa.String(32), nullable=False, index=True),
        sa.Column("token_hash", sa.String(64), nullable=False, index=True, unique=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("link", sa.Boolean, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("seen", sa.Double, nullable=False),
        sa.Column("push", sa.Text),
    )
    op.create_table(
        "push_key",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("private", sa.Text, nullable=False),
        sa.Column("public", sa.Text, nullable=False),
    )
    op.create_table(
        "invitations",
        sa.Column("code_hash", sa.String(64), primary_key=True),
        sa.Column("uses", sa.Integer, nullable=False),
        sa.Column("expires", sa.Double, nullable=False),
    )
    op.create_table(
        "leagues",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("season", sa.Text, nullable=False),
        sa.Column("open", sa.Boolean, nullable=False),
        sa.Column("laid", sa.Integer, nullable=False),
    )
    op.create_table(
        "members",
        sa.Column("player", sa.String(32), primary_key=True),
        sa.Column("league", sa.String(32), primary_key=True, index=True),
        sa.Column("joined", sa.Double, nullable=False),
        sa.Column("playing", sa.Boolean, nullable=False),
    )
    op.create_table(
        "fixtures",
        sa.Column("player", sa.String(32), primary_key=True),
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("league", sa.String(32), nullable=False, index=True),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
    )
    op.create_table(
        "places",
        sa.Column("player", sa.String(32), primary_key=True),
        sa.Column("id", sa.String(32), primary_key=True, index=True),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("since", sa.Double, nullable=False),
    )
    op.create_index("ix_places_latest", "places", ["player", "finished", "since"])
    op.create_table(
        "results",
        sa.Column("player", sa.String(32), primary_key=True),
        sa.Column("id", sa.String(32), primary_key=True, index=True),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("ended", sa.Double, nullable=False),
        sa.Column("result", sa.Text, nullable=False),
    )
    op.create_index("ix_results_latest", "results", ["player", "ended"])
    op.create_table(
        "ratings",
        sa.Column("player", sa.String(32), primary_key=True),
        sa.Column("game", sa.String(32), primary_key=True),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("deviation", sa.Double, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
    )
    op.create_table(
        "studies",
        sa.Column("player", sa.String(32), primary_key=True),
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("due", sa.Double, index=True),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("coach", sa.String(32)),
        sa.Column("accuracy", sa.Double),
        sa.Column("findings", sa.LargeBinary),
    )
    op.create_table(
        "puzzles",
        sa.Column("player", sa.String(32), primary_key=True),
        sa.Column("id", sa.String(40), primary_key=True),
        sa.Column("source", sa.String(32), nullable=False),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("ended", sa.Double, nullable=False),
        sa.Column("theme", sa.Text, nullable=False),
        sa.Column("due", sa.Double, nullable=False),
        sa.Column("card", sa.Text),
        sa.Column("puzzle", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "coach_notes",
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("note", sa.LargeBinary, nullable=False),
    )
