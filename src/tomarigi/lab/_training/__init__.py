"""Self-play training of the value networks. It needs the `train` extra."""
