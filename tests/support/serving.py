"""A real `honor serve` process on this machine's loopback."""

import json
import os
import select
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import httpx

BANKER = "the-bankers-token"


class Server:
    def __init__(self, ledger, token=BANKER, *options, prelude=""):
        """`prelude` is Python that the process runs first."""
        self.program = f"{prelude}\nfrom cli.main import main\nmain()"
        self.ledger, self.token, self.options, self.port = ledger, token, options, 0
        self.start()

    def start(self):
        """On the port that it had before, if it has run."""
        command = [sys.executable, "-c", self.program, "serve", "--json", "--port", str(self.port)]
        self.process = subprocess.Popen(
            [*command, "--ledger", self.ledger, *self.options],
            env=os.environ | {"HONOR_TOKEN": self.token or ""},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.serving = json.loads(self.process.stdout.readline())
        self.port = int(self.serving["address"].rpartition(":")[2])
        self.address = f"http://127.0.0.1:{self.port}"

    def client(self, token=None):
        headers = {"Authorization": f"Bearer {token or self.token or self.serving['token']}"}
        return httpx.Client(
            base_url=self.address, headers=headers, trust_env=False, verify=False, timeout=30
        )

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=20)

    def said_up_to(self, words):
        """Waits for it to print them. Unbuffered, so that `stop` gets the rest."""
        said, pipe = b"", self.process.stderr
        while words.encode() not in said or not said.endswith(b"\n"):
            assert select.select([pipe], [], [], 20)[0], said
            more = os.read(pipe.fileno(), 1)
            assert more, said
            said += more
        return said.decode()

    def stop(self, how=signal.SIGINT):
        """What it printed for people."""
        self.process.send_signal(how)
        return self.process.communicate(timeout=20)[1]

    def kill(self):
        self.stop(signal.SIGKILL)


@contextmanager
def serving(*arguments, **settings):
    server = Server(*arguments, **settings)
    try:
        yield server
    finally:
        if server.process.poll() is None:
            assert "Traceback" not in server.stop()
