"""Views and moves as numbers. A released version never changes."""
