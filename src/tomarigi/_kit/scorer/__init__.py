"""The companion for a real table: score sheets, and what a position leaves out."""
