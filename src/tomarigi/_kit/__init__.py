"""What every game gets: bots and search, the coach, the scorer, the terminal and encodings."""
