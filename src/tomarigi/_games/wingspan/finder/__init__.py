"""The card finder."""
