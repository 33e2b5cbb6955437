"""The value network and the searches that the trained levels share across games."""
