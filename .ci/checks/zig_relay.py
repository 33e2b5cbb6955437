"""Stands in for the `ziglang` wheel under Wine, and has the same Zig for Linux run its commands.

Zig's own Windows program cannot lock its cache under Wine 8. The flags, sources, headers and
libraries are still those that the build chose on Windows: only the paths are respelt.

Under Wine, this file is the wheel's program. On Linux, it makes the wheel and answers it.
"""

import json
import os
import re
import subprocess
import sys
import time
import zipfile
from pathlib import Path


def ask(post: Path) -> int:
    letter = post / f"{time.time_ns()}-{os.getpid()}.draft"
    letter.write_text(json.dumps([str(Path.cwd()), *sys.argv[1:]]))
    letter.rename(letter.with_suffix(".asked"))
    while not (reply := letter.with_suffix(".answered")).exists():
        time.sleep(0.05)
    status, printed = json.loads(reply.read_text())
    print(printed, end="")
    return int(status)


def answer(post: Path, zig: Path, prefix: Path) -> None:
    def on_linux(word: str) -> str:
        drives = prefix / "dosdevices"
        return re.sub(
            r"([A-Z]):(?=/)", lambda m: f"{drives / m[1].lower()}:", word.replace("\\", "/")
        )

    caches = dict.fromkeys(
        ["ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"], str(post.with_name("zig-cache"))
    )
    while True:
        for letter in post.glob("*.asked"):
            folder, *arguments = map(on_linux, json.loads(letter.read_text()))
            done = subprocess.run(
                [zig / "zig", *arguments],
                cwd=folder,
                env=os.environ | caches,
                capture_output=True,
                text=True,
                check=False,
            )
            letter.write_text(json.dumps([done.returncode, done.stdout + done.stderr]))
            letter.rename(letter.with_suffix(".answered"))
        time.sleep(0.05)


def make_wheel(folder: Path, zig: Path) -> None:
    version = subprocess.check_output([zig / "zig", "version"], text=True).strip()
    about = f"ziglang-{version}.dist-info"
    with zipfile.ZipFile(folder / f"ziglang-{version}-py3-none-win_amd64.whl", "w") as wheel:
        wheel.write(__file__, "ziglang/__main__.py")
        wheel.writestr(
            f"{about}/METADATA", f"Metadata-Version: 2.1\nName: ziglang\nVersion: {version}"
        )
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{about}/RECORD", "")


if __name__ == "__main__":
    sys.exit(ask(Path(os.environ["ZIG_POST"])))
