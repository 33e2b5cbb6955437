"""The database schema, step by step. A server applies the missing steps when it starts."""
