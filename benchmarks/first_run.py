"""A first run with no C compiler, beside a plain install of the same libraries.

Times the first page, plays `hard` while the engine compiles, stops the build half-way and starts
again, and compares the engine that Zig built with the one that this Python runs. POSIX only.
"""

import json
import os
import shutil
import signal
import socket
import statistics
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

ROOT = Path(__file__).resolve().parent.parent
PYTHON = str(Path(sys.base_prefix, "bin", "python3"))
SETTINGS = {key: value for key, value in os.environ.items() if not key.startswith("TOMARIGI")}
SETTINGS |= {"CC": "no-such-compiler", "LC_ALL": "C.UTF-8", "PYTHONPATH": ""}
ROUNDS = 5


def plain_install(folder: Path) -> float:
    libraries = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    began = time.monotonic()
    subprocess.run([PYTHON, "-m", "venv", folder], check=True)
    subprocess.run([folder / "bin/pip", "install", *libraries], check=True, capture_output=True)
    return time.monotonic() - began


@contextmanager
def table(checkout: Path, **settings: str) -> Iterator[httpx.Client]:
    """Starts run.py, waits for its first page, and afterwards presses Ctrl-C."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    flags = ["--port", str(port), "--database", "sqlite:///tables.db", "--no-browser"]
    with (
        (checkout / "printed.txt").open("ab") as printed,
        subprocess.Popen(
            [PYTHON, "run.py", *flags],
            cwd=checkout,
            env=SETTINGS | settings,
            stdout=printed,
            stderr=printed,
        ) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=120) as http,
    ):
        try:
            while True:
                assert server.poll() is None, (checkout / "printed.txt").read_text()
                with suppress(httpx.ConnectError):
                    http.get("/").raise_for_status()
                    break
                time.sleep(0.1)
            yield http
        finally:
            server.send_signal(signal.SIGINT)


def play(http: httpx.Client) -> Iterator[float]:
    """Plays games against `hard` for ever, yielding how long each hint takes."""
    while True:
        laid = http.post(
            "/api/v1/tables", json={"game": "wingspan", "seats": ["human", "bot:hard"]}
        )
        path = f"/api/v1/tables/{laid.json()['id']}"
        token = http.post(f"{path}/seats", json={"name": "Ann"}).json()["token"]
        headers = {"Authorization": f"Bearer {token}"}
        while not (seen := http.get(path, headers=headers).json())["over"]:
            assert seen["seats"][1]["stand_in"] is None
            if moves := [offer["move"] for offer in seen["moves"]]:
                if "gain food" in moves:
                    began = time.monotonic()
                    http.get(f"{path}/hint", headers=headers).raise_for_status()
                    yield time.monotonic() - began
                move = {"decision": seen["decision"], "move": moves[0]}
                http.post(f"{path}/moves", json=move, headers=headers).raise_for_status()
            time.sleep(0.05)


def processes_with(text: str) -> int:
    """How many processes have this text in their memory map."""
    found = 0
    for maps in Path("/proc").glob("[0-9]*/maps"):
        with suppress(OSError):
            found += text in maps.read_text()
    return found


def games_a_second(python: Path | str, game: str) -> float:
    command = [python, "-m", "tomarigi", "bench", game, "--seconds", "1", "--json"]
    settings = None if python == sys.executable else SETTINGS
    result = json.loads(subprocess.check_output(command, env=settings))
    assert result["compiled"]
    return float(result["games_per_cpu_second"])


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        checkout = Path(scratch, "止まり木 copy")
        left_out = shutil.ignore_patterns(".*", "build", "node_modules", "*.so", "__pycache__")
        shutil.copytree(ROOT, checkout, ignore=left_out)
        plain_install(Path(scratch, "warm"))  # so that both find the same downloads cached
        plain = plain_install(Path(scratch, "plain"))
        began = time.monotonic()
        with table(checkout) as http:
            first_page = time.monotonic() - began
            print(f"First page: {first_page:.1f} s, {first_page / plain:.2f} of a plain install")
            next(play(http))
            while not list(checkout.glob("build/compiled/translation/" + "?" * 32)):
                assert "not compiled" not in (checkout / "printed.txt").read_text()
                time.sleep(1)
        with table(checkout, PIP_NO_INDEX="1") as http:
            hints, engines = play(http), str(checkout / ".venv/engines")
            while "full speed" not in (printed := (checkout / "printed.txt").read_text()):
                assert "not compiled" not in printed, printed
                next(hints)
                time.sleep(10)
            print(f"Compiled by Zig after {time.monotonic() - began:.0f} s, with one restart")
            next(hints), next(hints)
            if sys.platform == "linux":
                assert processes_with(engines) >= 2, "the bots and the coach did not take it up"
        print(printed)
        for game in ("wingspan", "hens"):
            ratio = statistics.median(
                games_a_second(checkout / ".venv/bin/python", game)
                / games_a_second(sys.executable, game)
                for _ in range(ROUNDS)
            )
            print(f"{game}: Zig's engine plays {ratio:.2f} times this one's games a second")


if __name__ == "__main__":
    main()
