"""Web Push: telling a player whose tab is closed."""
