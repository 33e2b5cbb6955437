"""The value network and the search that `hard` and `expert` share across games."""
