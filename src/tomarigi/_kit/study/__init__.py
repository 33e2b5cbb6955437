"""What a player can learn from many reviews: the themes of their slips, their leaks, and puzzles."""
