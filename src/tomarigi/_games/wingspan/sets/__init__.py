"""The printed cards of each set, and the tables that they are read from."""
