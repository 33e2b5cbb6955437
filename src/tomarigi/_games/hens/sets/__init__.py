"""The printed cards, and a deck that someone has corrected."""
