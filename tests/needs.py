"""For tests that need a program which a player's machine may lack."""

import os
import shutil

import pytest


def missing(what):
    """Skip the test, visibly. CI installs everything, so there it is a failure."""
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(f"{what} is missing, and CI may not skip a test.", pytrace=False)
    pytest.skip(f"{what} is not installed")


def program(*names):
    """The path of the first of these programs that is on PATH."""
    return next(filter(None, map(shutil.which, names)), None) or missing(names[0])
