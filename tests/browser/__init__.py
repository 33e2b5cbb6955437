"""Tests that play in Chromium against a real server."""
