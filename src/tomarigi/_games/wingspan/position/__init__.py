"""Positions: the table between two turns, as JSON data. docs/formats.md lists the keys."""
