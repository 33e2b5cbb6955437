"""A club: who may come in, its leagues, and what its operator can do."""
