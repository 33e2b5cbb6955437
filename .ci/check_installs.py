"""Installs Tomarigi outside the checkout in two ways, and checks that both serve the same game.

One is a compiled wheel. The other is a git URL, holding the source distribution's files, left
interpreted: the last resort, on which `hard` and the coach must still play.
"""

import json
import os
import socket
import subprocess
import sys
import tarfile
import tempfile
import time
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "src" / "tomarigi"
PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet"]
NOTICE = "not compiled"
ENVIRONMENT = {
    name: value
    for name, value in {**os.environ, "LC_ALL": "C.UTF-8"}.items()
    if name not in ("PYTHONPATH", "TOMARIGI_COMPILE")
}


def run(*command: str | Path, cwd: Path, **settings: str) -> subprocess.CompletedProcess[str]:
    done = subprocess.run(
        command, cwd=cwd, env=ENVIRONMENT | settings, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}{done.stderr}"
    return done


def wheel(folder: Path) -> str:
    run(*PIP, "wheel", "--no-deps", "--no-build-isolation", "-w", folder, ROOT, cwd=folder)
    return str(next(folder.glob("*.whl")))


def git_url(folder: Path) -> str:
    build = "import sys, setuptools.build_meta as backend; backend.build_sdist(sys.argv[1])"
    run(sys.executable, "-c", build, folder, cwd=ROOT)
    with tarfile.open(next(folder.glob("*.tar.gz"))) as archive:
        archive.extractall(folder / "source", filter="data")
    (repository,) = (folder / "source").iterdir()
    git = ["git", "-c", "user.name=CI", "-c", "user.email=ci@localhost"]
    for arguments in (["init"], ["add", "."], ["commit", "-m", "The source distribution"]):
        run(*git, *arguments, cwd=repository)
    return f"git+{repository.as_uri()}"


def install(source: str, venv: Path, **settings: str) -> Path:
    run(sys.executable, "-m", "venv", "--without-pip", venv, cwd=venv.parent)
    python = venv / "bin" / "python"
    run(*PIP, "--python", python, "install", "--no-compile", source, cwd=venv, **settings)
    (installed,) = venv.glob("lib/*/site-packages/tomarigi")
    for path in PACKAGE.rglob("*"):
        if path.is_file() and "__pycache__" not in path.parts:
            assert (installed / path.relative_to(PACKAGE)).is_file(), f"{path} is not installed"
    return venv / "bin" / "tomarigi"


def served_pages(tomarigi: Path) -> list[bytes]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    database = f"sqlite:///{tomarigi.parent / 'tables.db'}"
    command = [str(tomarigi), "serve", "--port", str(port), "--database", database, "--no-browser"]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    paths = ("/", "/api/v1/games/wingspan", "/api/v1/games/hens")
    with subprocess.Popen(command, cwd=tomarigi.parent, env=ENVIRONMENT) as server:
        try:
            for _ in range(120):
                with socket.socket() as knock:
                    if server.poll() is not None or knock.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.5)
            return [direct.open(f"http://127.0.0.1:{port}{p}", timeout=60).read() for p in paths]
        finally:
            server.terminate()


def behaviour(tomarigi: Path, compiled: bool) -> list[object]:
    """What must not depend on how Tomarigi was installed."""
    bench = run(tomarigi, "bench", "wingspan", "--seconds", "0.1", "--json", cwd=tomarigi.parent)
    assert json.loads(bench.stdout)["compiled"] is compiled, bench.stdout
    seen: list[object] = [*served_pages(tomarigi)]
    for game in ("wingspan", "hens"):
        match = ["arena", game, "hard", "easy", "--games", "6", "--seed", "1", "--json"]
        done = run(tomarigi, *match, cwd=tomarigi.parent)
        assert done.stderr.count(NOTICE) == (0 if compiled else 1), done.stderr
        seen += [bot["mean_score"] for bot in json.loads(done.stdout)["bots"]]
        position = tomarigi.parent / "position.json"
        position.write_text(json.dumps({"game": game, "players": [{}, {}]}))
        hint = run(tomarigi, "hint", position, "--json", cwd=tomarigi.parent)
        seen.append(sorted(line["move"] for line in json.loads(hint.stdout)["moves"]))
    return seen


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        from_wheel = install(wheel(folder), folder / "wheel")
        from_git = install(git_url(folder), folder / "git", TOMARIGI_COMPILE="0")
        assert behaviour(from_wheel, compiled=True) == behaviour(from_git, compiled=False)
    print("A compiled wheel, and an interpreted git URL, serve and play the same games.")


if __name__ == "__main__":
    main()
