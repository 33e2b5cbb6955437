"""The network that plays the base game, with the features and routine that it was trained on."""
