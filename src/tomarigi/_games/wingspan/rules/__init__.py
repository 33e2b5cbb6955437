"""The table, the mats and the course of a game."""
