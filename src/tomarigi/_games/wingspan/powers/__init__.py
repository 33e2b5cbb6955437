"""The vocabulary of things that happen: the parts of powers, of actions and of turns."""
