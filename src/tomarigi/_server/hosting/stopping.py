"""Closing the server's terminal stops it in good order, as Ctrl+C does."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_CONSOLE_CLOSED = 2
_WINDOWS_PATIENCE_SECONDS = 4.5  # it ends the process after five


@contextmanager
def on_closed_terminal(stop: Callable[[], None]) -> Iterator[None]:
    if sys.platform == "win32":
        import ctypes  # noqa: PLC0415

        stopped = threading.Event()

        @ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)
        def closed(event: int) -> bool:
            if event != _CONSOLE_CLOSED:
                return False
            stop()
            return stopped.wait(_WINDOWS_PATIENCE_SECONDS)  # the process ends when this returns

        ctypes.windll.kernel32.SetConsoleCtrlHandler(closed, True)
        try:
            yield
        finally:
            stopped.set()
            ctypes.windll.kernel32.SetConsoleCtrlHandler(closed, False)
    elif (
        threading.current_thread() is threading.main_thread()
        and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL  # not under nohup
    ):
        signal.signal(signal.SIGHUP, lambda *_: stop())
        try:
            yield
        finally:
            signal.signal(signal.SIGHUP, signal.SIG_DFL)
    else:
        yield
