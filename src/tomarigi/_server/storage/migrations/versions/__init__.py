"""One module for each change of schema."""
