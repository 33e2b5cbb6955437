"""When a server was last running, so that turn clocks can stand still while none is."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "pulse",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("last", sa.Double, nullable=False),
        sa.Column("rest", sa.Double, nullable=False),
    )
    op.execute("INSERT INTO pulse SELECT 1, COALESCE(MAX(updated), 0), 0 FROM tables")
