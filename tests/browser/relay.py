"""A network between the browser and the server that can fail without closing anything."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, server):
        self.server = server
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}/"
        self.ends, self.silent, self.is_down = [], set(), False

    def go_silent(self, *, stay_down=False):
        """Open connections pass nothing ever again, and nor do new ones while it `is_down`."""
        self.is_down = stay_down
        self.silent.update(self.ends)

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self.listener.accept()
                far = socket.create_connection(("127.0.0.1", self.server.port))
                self.ends += [near, far]
                if self.is_down:
                    self.silent.update((near, far))
                for pair in ((near, far), (far, near)):
                    threading.Thread(target=self._pass_on, args=pair, daemon=True).start()

    def _pass_on(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self.silent:
                    sink.sendall(data)
            if source not in self.silent:
                sink.shutdown(socket.SHUT_WR)

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        for end in (self.listener, *self.ends):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()
