"""The companion for a real table: score sheets and the card finder."""
