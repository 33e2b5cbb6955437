"""Run by Alembic, inside the transaction that `database` has opened."""

from alembic import context

if hasattr(context, "config"):
    context.configure(connection=context.config.attributes["connection"])
    context.run_migrations()
