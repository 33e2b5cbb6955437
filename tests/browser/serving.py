"""A Tomarigi server in its own process, on a free loopback port, with a temporary database."""

import re
import subprocess
import sys

SERVE = """
import os, sys
from tomarigi._server import serve
from tomarigi._server.study import tutor
tutor.REST_SECONDS = 1e6  # or every finished game would be reviewed
port, database, public_url = sys.argv[1:]
club = {"public_url": public_url or None, "passphrase": os.environ.get("TOMARIGI_PASSPHRASE")}
serve(port=int(port), database=database, open_browser=False, **club)
"""


class Server:
    """It can be stopped and started again, at the same address and with the same games."""

    def __init__(self, folder, public_url=""):
        self.database = f"sqlite:///{folder / 'tables.db'}"
        self.port, self.public_url = 0, public_url

    def start(self):
        command = [sys.executable, "-c", SERVE, str(self.port), self.database, self.public_url]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        # It is listening by the time that it prints its address.
        address = re.search(r"http://127\.0\.0\.1:(\d+)/", self.process.stdout.readline())
        if not address:
            self.stop()
            raise RuntimeError("The server did not start; see its standard error.")
        self.url, self.port = address[0], int(address[1])

    def stop(self):
        self.process.terminate()
        self.process.wait(timeout=30)
        self.process.stdout.close()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
