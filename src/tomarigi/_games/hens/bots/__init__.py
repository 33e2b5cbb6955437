"""The bots that play Hens."""
