"""All that Wingspan says to its players, in English and Japanese."""
