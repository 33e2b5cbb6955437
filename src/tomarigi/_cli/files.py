"""Positions and records on disk."""

import json
import os
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from tomarigi._core import files
from tomarigi._core.fields import Json, refuse
from tomarigi._core.text import same

DRAFT_SECONDS = 3.0  # a draft that stays for longer was left by a program that was killed
READER_SECONDS = 2.0  # less, so that a draft which waits for a reader is not taken for such a one


def read_json(path: Path) -> Json:
    """The JSON object in a file, or on standard input if the path is "-"."""
    return SaveFile(path).read()


class SaveFile:
    """A file that is replaced only while it holds what this program last read or wrote."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._known: list[bytes] = []

    def read(self) -> Json:
        where = same(str(self.path))
        source = sys.stdin.fileno() if str(self.path) == "-" else self.path
        self._known = [files.read_bytes(source, where)]
        return files.read_json(self._known[0], where)

    def write(self, data: Json) -> bool:
        """False, with nothing written, if someone else has written to the file."""
        # A lone surrogate in a name becomes the \u escape that JSON has for it.
        text = json.dumps(data, indent=1, ensure_ascii=False) + "\n"
        try:
            return self._replace(text.encode(errors="backslashreplace"))
        except OSError as error:
            refuse(
                same(str(self.path)),
                f"cannot write it ({error.strerror}).",
                f"書き込めません（{error.strerror}）。",
            )

    def _replace(self, content: bytes) -> bool:
        """In one step, so that an interruption leaves the old file whole."""
        target = Path(os.path.realpath(self.path))
        draft = target.with_name(f".{target.name}.part")
        file = _claim(draft)
        try:
            with file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                if target.read_bytes() not in self._known:
                    draft.unlink()
                    return False
                with suppress(OSError):  # not every file system has modes
                    shutil.copymode(target, draft)
            self._known.append(content)  # an interruption here may leave either
            _put_in_place(draft, target)
        except BaseException:
            draft.unlink(missing_ok=True)
            raise
        self._known = [content]
        return True


def _put_in_place(draft: Path, target: Path) -> None:
    """Windows will not replace a file while another program, such as OneDrive, is reading it."""
    give_up = time.monotonic() + READER_SECONDS
    while time.monotonic() < give_up:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(0.01)
    draft.replace(target)


def _claim(draft: Path) -> BinaryIO:
    """Only one program at a time can create the draft, which makes it the file's lock."""
    give_up = time.monotonic() + DRAFT_SECONDS
    while time.monotonic() < give_up:
        with suppress(FileExistsError):
            return draft.open("xb")
        time.sleep(0.01)
    draft.unlink(missing_ok=True)
    return draft.open("xb")
