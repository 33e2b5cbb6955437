"""Tools for studying the games: matches between bots, and measurements of the engine."""
