"""All that Hens says, in both languages."""
