"""A reverse proxy on loopback that puts a server under /birds/, and lists what reaches it."""

import socket
import socketserver
import threading
from contextlib import suppress


class Proxy(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.url = f"http://127.0.0.1:{self.server_address[1]}/birds/"
        self.behind = None
        self.asked = []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        with suppress(OSError):
            head = b""
            while b"\r\n\r\n" not in head:
                if not (more := self.request.recv(65536)):
                    return
                head += more
            self.server.asked.append(head.split(b" ")[1].decode())
            # One request to a connection, so that each is seen.
            head = head.replace(b" /birds/", b" /", 1).replace(b": keep-alive", b": close", 1)
            with socket.create_connection(("127.0.0.1", self.server.behind.port)) as server:
                server.sendall(head)
                threading.Thread(target=_pass, args=(self.request, server), daemon=True).start()
                _pass(server, self.request)


def _pass(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)
