"""What many reviews teach a player: the themes of their slips, their leaks, and puzzles."""
