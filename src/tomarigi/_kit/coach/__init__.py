"""Hints and reviews, from the trained bots. A decision is judged only by its seat's view."""
