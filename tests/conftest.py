"""Settings for every test. Shared helpers sit beside this file and are imported by name."""

import signal

import pytest
from hypothesis import settings
from typer.testing import CliRunner

from tomarigi._cli import app

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs `tomarigi` in an empty folder, with these lines typed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    monkeypatch.delenv("TOMARIGI_COMMAND", raising=False)
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def invoke(command, typed=()):
        lines = "".join(f"{line}\n" for line in typed)
        return CliRunner().invoke(app, command, input=lines, catch_exceptions=False)

    return invoke
