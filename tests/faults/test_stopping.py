"""Ctrl-C and SIGTERM while work is stuck. Each case would outlast the hang guard if waited for."""

import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager

import httpx
import pytest

from ledger import LedgerError
from ledger.store import waiting
from tests.support.serving import BANKER, serving

# A reader's lock lets a move begin, and holds up its commit.
LOCKS = ["BEGIN IMMEDIATE", "BEGIN EXCLUSIVE", "BEGIN; SELECT * FROM games"]

SAY_WHEN_WAITING = """
import sys
from ledger.store.database import Database
check = Database._check_waiting
Database._check_waiting = lambda self: (print("waiting", file=sys.stderr), check(self))
"""
ENDLESS_AUDIT = """
import sys
from ledger.service.game_view import GameView
def audit(self):
    print("auditing", file=sys.stderr)
    while True:
        pass
GameView.audit = audit
"""


@contextmanager
def locked(path, lock):
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        for statement in lock.split(";"):
            file.execute(statement).fetchall()
        yield


@pytest.mark.parametrize(("lock", "how"), [(LOCKS[0], signal.SIGINT), (LOCKS[1], signal.SIGTERM)])
def test_the_server_stops_while_it_waits_for_a_lock(table, path, lock, how):
    url, move = f"/api/games/{table.game.name}", {"move": "ann payday"}
    with serving(path, prelude=SAY_WHEN_WAITING) as server, server.connect() as moving:
        assert server.client().post(f"{url}/moves", json=move).status_code == 201
        with server.client().stream("GET", f"{url}/stream"), locked(path, lock):
            moving.sendall(
                f"POST {url}/moves HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer {BANKER}\r\n"
                'Content-Length: 21\r\n\r\n{"move":"ann payday"}'.encode()
            )
            server.said_up_to("waiting")
            assert set(server.stop(how).split()) <= {"waiting"}
        assert moving.recv(12) in (b"HTTP/1.1 503", b"")
    assert server.process.returncode == 0
    assert list(path.parent.iterdir()) == [path]
    assert table.show.events == 2


def test_the_server_stops_during_an_audit_and_unfinished_requests(table, path):
    with (
        ThreadPoolExecutor() as pool,
        serving(path, prelude=ENDLESS_AUDIT) as server,
        server.connect() as half_a_head,
        server.connect() as half_a_body,
    ):
        half_a_head.sendall(b"GET / HT")
        half_a_body.sendall(
            f"POST /api/games HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer {BANKER}\r\n"
            "Content-Length: 9\r\n\r\n{".encode()
        )
        audit = pool.submit(server.client().get, f"/api/games/{table.game.name}/audit")
        server.said_up_to("auditing")
        server.process.send_signal(signal.SIGINT)
        assert half_a_body.recv(12) == b"HTTP/1.1 503"
        assert server.stop() == ""  # A second Ctrl-C.
        assert isinstance(audit.exception(), httpx.TransportError)
    assert server.process.returncode == 0


def test_ctrl_c_of_a_command_that_waits_for_a_lock(table, path):
    program = f"{SAY_WHEN_WAITING}\nfrom cli.main import main\nmain()"
    with locked(path, "BEGIN EXCLUSIVE"):
        process = subprocess.Popen(
            [sys.executable, "-c", program, "log", "ann payday"], stderr=subprocess.PIPE, text=True
        )
        assert process.stderr.readline() == "waiting\n"
        process.send_signal(signal.SIGINT)
        assert set(process.communicate(timeout=20)[1].split()) <= {"waiting"}
    assert (process.returncode, table.show.events) == (130, 1)


@pytest.mark.parametrize("lock", LOCKS)
def test_a_wait_that_runs_out_writes_nothing(table, path, lock, monkeypatch):
    monkeypatch.setattr(waiting, "BUSY_SECONDS", 0.1)
    with locked(path, lock), pytest.raises(LedgerError, match="another program has held it"):
        table.log("ann payday")
    assert table.play("ann payday").event == 2


@pytest.mark.parametrize("lock", LOCKS)
def test_a_move_that_waited_is_recorded_once(table, path, lock, monkeypatch):
    connection = table.ledger_file.database._connection.connection.driver_connection
    with ExitStack() as holding:
        holding.enter_context(locked(path, lock))
        monkeypatch.setattr(connection, "check_waiting", holding.close)
        assert table.play("ann payday").event == 2
    assert table.ledger_file.verify(None).events == 2
