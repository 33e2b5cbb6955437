"""The Mac's file, among made-up Pythons. Windows' file is run under Wine by .ci/platforms."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
with_sh = pytest.mark.skipif(os.name == "nt", reason="Windows has no sh")


class Mac:
    """The file itself, with the system's folders moved under a folder of the test's."""

    def __init__(self, root):
        self.root, self.file = root, root / "Aoi's 止まり木 copy" / "Start-Mac.command"
        shutil.copytree(ROOT / "bootstrap", self.file.with_name("bootstrap"))
        script = (ROOT / self.file.name).read_text(encoding="utf-8")
        moved = re.sub(r"(?<= )/(Library|opt|usr)/", rf"{root}/\1/", script)
        self.file.write_text(moved, encoding="utf-8")
        shutil.copymode(ROOT / self.file.name, self.file)
        self.file.with_name("run.py").write_text(
            "import os, sys\n"
            "print(os.environ['FOUND'], os.environ['TOMARIGI_COMMAND'], *sys.argv[2:], sep='\\n')\n"
            "sys.exit(int(sys.argv[1]))"
        )
        self.install("usr/bin/python3", f"echo >{root}/offered-the-developer-tools; exit 1")
        for tool in ("cat", "dirname", "sed"):
            (root / "usr/bin" / tool).symlink_to(shutil.which(tool))

    def install(self, name, script):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.root / name).chmod(0o755)

    def install_python(self, name, version):
        python = shlex.quote(sys.executable)
        asked = f'{python} -c "import sys; sys.version_info = {version}; $2"'
        self.install(name, f'[ "$1" = -c ] && exec {asked}\nFOUND="{name}" exec {python} "$@"')

    def open(self, *arguments, keyboard=subprocess.DEVNULL):
        return subprocess.Popen(
            [self.file, *arguments],
            cwd=self.root,
            env={"PATH": f"{self.root}/usr/bin:{self.root}/my bin", "PYTHONUTF8": "1"},
            stdin=keyboard,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )


@pytest.fixture
def mac(tmp_path):
    yield Mac(tmp_path)
    assert not (tmp_path / "offered-the-developer-tools").exists()


@with_sh
@pytest.mark.parametrize(
    "name",
    [
        "my bin/python3.12",
        "opt/homebrew/bin/python3",
        "Library/Frameworks/Python.framework/Versions/3.14/bin/python3",
    ],
)
def test_a_new_enough_python_is_found_behind_an_old_one(mac, name):
    mac.install_python("my bin/python3", (3, 10, 9))
    mac.install_python(name, (3, 11, 0))
    window = mac.open("0", "two words")
    found, command, argument = window.communicate(timeout=60)[0].splitlines()
    assert (window.returncode, found, argument) == (0, name, "two words")
    assert shlex.split(command) == [str(mac.file)]


@with_sh
def test_without_python_it_says_in_both_languages_where_to_get_it(mac):
    mac.install_python("usr/local/bin/python3", (3, 9, 6))
    window = mac.open()
    said = window.communicate(timeout=60)[0]
    assert window.returncode == 1
    assert all(words in said for words in ("3.11 or newer", "3.11 以降", "python.org/downloads"))


@with_sh
def test_moved_away_from_the_other_files_it_says_so(mac):
    mac.file.with_name("run.py").unlink()
    assert "not beside this one" in mac.open().communicate(timeout=60)[0]


@with_sh
def test_after_an_error_the_window_waits_for_a_key(mac):
    mac.install_python("my bin/python3", (3, 13, 0))
    keys, terminal = os.openpty()
    with os.fdopen(keys, "wb", 0) as keyboard, os.fdopen(terminal, "rb") as typed:
        assert "Return" not in mac.open("0", keyboard=typed).communicate(timeout=60)[0]
        window = mac.open("3", keyboard=typed)
        with pytest.raises(subprocess.TimeoutExpired):
            window.wait(1)
        keyboard.write(b"\n")
        assert "Press Return" in window.communicate(timeout=60)[0]
    assert window.returncode == 3


def test_each_file_is_written_as_its_system_reads_it():
    batch = (ROOT / "Start-Windows.bat").read_bytes()
    assert batch.count(b"\n") == batch.count(b"\r\n")
    assert batch.rpartition(b"\nchcp 65001")[0].isascii()
    assert b"\r" not in (ROOT / "Start-Mac.command").read_bytes()
