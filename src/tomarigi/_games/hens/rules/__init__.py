"""The yards and the course of a game."""
