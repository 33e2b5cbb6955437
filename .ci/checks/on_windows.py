"""A player's first day on Windows, under the Wine that windows.sh has made.

It types at a real console and plays over HTTP. The processes are watched from outside, in /proc.
"""

import json
import os
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
import termios
import threading
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import zig_relay

ROOT = Path(__file__).resolve().parents[2]
WORK = Path(sys.argv[1])
PREFIX = Path(os.environ["WINEPREFIX"])
FOLDER = PREFIX / "drive_c" / "止まり木 copy"
LAUNCHER = "Start-Windows.bat"
PYTHON = WORK / "windows-python"
ZIG, POST = WORK / "zig" / "ziglang", WORK / "post"
BEGAN = time.monotonic()
_ESCAPES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\x1b\][^\x07]*\x07")
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def passed(what: str) -> None:
    print(f"[{time.monotonic() - BEGAN:4.0f} s] {what}", flush=True)


def wait_until(happened: Callable[[], object], what: str, seconds: float = 600) -> None:
    give_up = time.monotonic() + seconds
    while not happened():
        assert time.monotonic() < give_up, f"Gave up waiting until {what}."
        time.sleep(0.5)


def on_windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def processes() -> dict[Path, str]:
    """What runs in this prefix, other than Wine's own services."""
    found = {}
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if bytes(PREFIX) in (process / "environ").read_bytes():
                line = (process / "cmdline").read_bytes().decode(errors="replace")
                if re.search(r"(python|cmd)\.exe", line):
                    found[process] = line.replace("\0", " ")
    return found


def has_compiled_engine(worker: str) -> bool:
    for process, line in processes().items():
        with suppress(OSError):
            if worker in line and b"_engine__mypyc" in (process / "maps").read_bytes():
                return True
    return False


class Window:
    """The console that a double click opens."""

    def __init__(self, folder: Path, arguments: list[str], path: list[Path], wheels: Path) -> None:
        settings = {name: os.environ[name] for name in os.environ if name.startswith("WINE")}
        settings |= {"PATH": os.environ["PATH"], "HOME": str(WORK), "LC_ALL": "C.UTF-8"}
        settings |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": on_windows(wheels)}
        settings |= {"WINEPATH": ";".join(map(on_windows, path)), "ZIG_POST": on_windows(POST)}
        self._keyboard, screen = os.openpty()
        termios.tcsetwinsize(screen, (200, 200))
        self._written = b""
        self.process = subprocess.Popen(
            ["setsid", "--ctty", "wine", "cmd.exe", "/c", f".\\{LAUNCHER}", *arguments],
            cwd=folder,
            env=settings,
            stdin=screen,
            stdout=screen,
            stderr=screen,
        )
        os.close(screen)
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        with suppress(OSError):
            while written := os.read(self._keyboard, 4096):
                self._written += written

    @property
    def text(self) -> str:
        return _ESCAPES.sub(" ", self._written.decode(errors="replace"))

    def shows(self, words: str) -> bool:
        """Wine's console draws a space by moving the cursor, so spaces are left out."""
        return "".join(words.split()) in "".join(self.text.split())

    def wait_for(self, words: str, seconds: float = 600) -> None:
        ends = (words, "Traceback", "The whole log", "Press any key")
        wait_until(
            lambda: any(map(self.shows, ends)) or self.process.poll() is not None, words, seconds
        )
        wait_until(lambda: self.shows(words), f"the window says {words!r}", 10)

    def press(self, key: str) -> None:
        os.write(self._keyboard, key.encode())

    def stop(self) -> None:
        self.press("\x03")
        wait_until(
            lambda: all("cmd.exe" in line for line in processes().values()), "all has stopped", 90
        )
        with suppress(OSError):
            self.press("y\r")  # cmd.exe may ask whether to end the batch file
        wait_until(lambda: not processes(), "the window closes", 60)
        assert not self.shows("Traceback")


@contextmanager
def double_click(
    *arguments: str, folder: Path = FOLDER, path: Path = PYTHON, wheels: Path = WORK / "wheels"
) -> Iterator[Window]:
    window = Window(folder, list(arguments), [path], wheels)
    try:
        yield window
    except BaseException:
        print(window.text[-5000:], *processes().values(), sep="\n")
        for log in FOLDER.glob("build/*.log"):
            print(f"== {log.name}", *log.read_text(errors="replace").splitlines()[-30:], sep="\n")
        raise


class Table:
    """A game against `hard`. The port is the same after a restart."""

    def __init__(self, port: int, game: str) -> None:
        self._address, self._token = f"http://127.0.0.1:{port}/api/v1/tables", ""
        laid = self.ask("", {"game": game, "seats": ["human", "bot:hard"], "hints": True})
        self._address += f"/{laid['id']}"
        self._token = self.ask("/seats", {"name": "あおい"})["token"]

    def ask(self, path: str = "", body: object = None) -> Any:
        headers = {"Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {self._token}"} if self._token else {}
        data = None if body is None else json.dumps(body).encode()
        with _DIRECT.open(urllib.request.Request(self._address + path, data, headers)) as reply:
            return json.load(reply)

    def my_turn(self) -> Any:
        wait_until(lambda: any(map(self.ask().get, ["moves", "over"])), "the bot has played")
        body = self.ask()
        assert body["seats"][1]["stand_in"] is None, "Another bot had to play for hard."
        return body

    def play(self, moves: int) -> bool:
        """Whether the game is over."""
        for _ in range(moves):
            if (body := self.my_turn())["over"]:
                return True
            self.ask("/moves", {"decision": body["decision"], "move": body["moves"][0]["move"]})
        return bool(self.my_turn()["over"])

    def check_a_hint(self) -> None:
        legal = {move["move"] for move in self.my_turn()["moves"]}
        assert self.ask("/hint")["moves"][0]["move"] in legal


def unpack() -> None:
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for old in (FOLDER, *data_folders()):
        shutil.rmtree(old, ignore_errors=True)
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, FOLDER / name)


def stand_in_for_zig() -> None:
    shutil.rmtree(POST, ignore_errors=True)
    POST.mkdir()
    zig_relay.make_wheel(WORK / "wheels", ZIG)
    threading.Thread(target=zig_relay.answer, args=[POST, ZIG, PREFIX], daemon=True).start()


def data_folders() -> list[Path]:
    return list(PREFIX.glob("drive_c/users/*/Saved Games/Tomarigi"))


def check_one_whole_database() -> None:
    (folder,) = data_folders()
    assert os.listdir(folder) == ["tables.sqlite"], os.listdir(folder)  # noqa: PTH208
    with closing(sqlite3.connect(folder / "tables.sqlite")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def check_the_advice() -> None:
    alone = PREFIX / "drive_c" / "inside a ZIP"
    alone.mkdir(exist_ok=True)
    shutil.copy(FOLDER / LAUNCHER, alone)
    as_wine_reads_it = "すべて展開".encode().decode("cp437")  # its cmd.exe ignores chcp in a script
    for window_of, advice in (
        (double_click(folder=alone), ["Extract All", as_wine_reads_it]),
        (double_click(path=WORK / "store"), ["python.org/downloads", "Python 3.11 以降"]),
        (double_click("setup", "nonsense"), ["There is no extra"]),
    ):
        with window_of as window:
            window.wait_for("Press any key")
            assert all(map(window.shows, advice))
            assert window.process.poll() is None
            window.press("\r")
            assert window.process.wait(60) in (1, 2)
    passed("Inside a ZIP, without Python and after an error, the window says why and stays open.")


def check_playing() -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    serve = ("--port", str(port), "--no-browser")

    with double_click(*serve) as window:
        window.wait_for("Ctrl+C")
        with _DIRECT.open(f"http://127.0.0.1:{port}/") as page:
            assert page.headers.get_content_type() == "text/html"
        passed("The first run serves the table.")
        table = Table(port, "wingspan")
        table.play(8)
        table.check_a_hint()
        assert not has_compiled_engine("tomarigi._server")
        passed("hard and the coach play on the interpreted engine.")
        wait_until(lambda: "--no-build-isolation" in str(processes()), "the build begins", 1800)
        before = table.my_turn()["view"]
        window.stop()
        check_one_whole_database()
        assert not list(FOLDER.glob(".venv/engines/*.failed"))
        passed("Ctrl+C during the build leaves one whole database file and no process.")

    with double_click(*serve, wheels=WORK / "store") as window:  # there is nothing to fetch
        window.wait_for("Ctrl+C")
        assert table.my_turn()["view"] == before
        table.play(8)
        table.check_a_hint()
        window.wait_for("The engine is compiled", 7200)
        assert list(POST.glob("*.answered"))
        passed("Offline, the game goes on and the build ends, with Zig for Linux cross-compiling.")
        table.check_a_hint()
        assert table.play(1000)
        assert has_compiled_engine("_server.worker")
        assert has_compiled_engine("_server.coach_worker")
        assert Table(port, "hens").play(1000)
        passed("The compiled engine takes over for a hint, that game's end, and a game of Hens.")
        window.stop()
        check_one_whole_database()
        passed("Ctrl+C leaves one whole database file and no process.")


def check_later_starts() -> None:
    with double_click("bench", "hens", "--seconds", "1", "--json") as window:
        window.wait_for('"compiled": true')
        assert window.process.wait(60) == 0
    with double_click("--lang", "ja", "play", "--help") as window:
        window.wait_for(f"使い方：.\\{LAUNCHER} play")
        assert window.process.wait(60) == 0
    passed("Later starts are compiled, and the help is in Japanese and names this file.")


if __name__ == "__main__":
    unpack()
    stand_in_for_zig()
    check_the_advice()
    check_playing()
    check_later_starts()
