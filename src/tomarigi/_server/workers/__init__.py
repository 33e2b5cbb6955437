"""The processes that bots and the coach think in."""
