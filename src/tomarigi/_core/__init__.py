"""What both games share: the game interface, chance, records, names and errors."""
