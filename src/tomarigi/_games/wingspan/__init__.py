"""Wingspan: its cards, rules, scoring, views and wording. Rule numbers: docs/rules/."""
