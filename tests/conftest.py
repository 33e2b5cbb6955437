"""Settings for every test. Shared helpers sit beside this file and are imported by name."""

from hypothesis import settings

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")
