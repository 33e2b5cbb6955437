"""The coach's memory: stored reviews, each player's leaks and puzzles, and its idle work."""
