"""Hens, by Giampaolo Razzino (Little Rocket Games). `H17` and the like cite the numbered rules."""
