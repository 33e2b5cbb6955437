"""The coach's memory: stored reviews, each player's leaks and puzzles, and the idle work on them."""
