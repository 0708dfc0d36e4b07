"""SIGKILL at 200 seeded moments. What was answered is there, and nothing is half there."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from random import Random

from ledger.audit.verify import check_log
from ledger.service.ledger_file import LedgerFile
from tests.support.processes import SOAK, Forked


def lines_in(path):
    """By event number, from a ledger that verifies."""
    with LedgerFile(path) as ledger_file:
        ledger_file.database.check_integrity(path)
        assert ledger_file.verify(None).ok
        return {event.number: event.move for event in ledger_file.game().replay().events()}


def test_kills_during_log(start, path):
    random, answered = Random(1), {}
    start("open")
    for round_ in range(90 * SOAK):
        if round_ % 90 == 89:
            start("open")
            answered.clear()
        honor = Forked([["log", f"ann collect {round_}{n}", "--ledger", path] for n in range(99)])
        first = next(honor.answers())
        time.sleep(random.uniform(0, 0.04))
        honor.kill()
        answered |= {
            one["event"]: int(one["move"].split()[-1]) for one in (first, *honor.answers())
        }
        stored = lines_in(path)
        assert {event: stored[event].amount for event in answered} == answered


def test_kills_during_import(tmp_path):
    random, file = Random(2), tmp_path / "game.txt"
    file.write_text("game open\nplayers Ann, Bob\n" + "ann collect 1\nbob collect 2\n" * 40)
    for round_ in range(70 * SOAK):
        path = tmp_path / f"{round_}.honor"
        honor = Forked([["import", file, "--name", n, "--ledger", path] for n in range(99)])
        # From the moment that the file appears, so that laying out a new ledger is hit too.
        while not path.exists():
            time.sleep(0.001)
        time.sleep(random.choice([0, 0.002, 0.01, 0.1]) * random.random())
        honor.kill()
        answered = {one["game"] for one in honor.answers()}
        with LedgerFile(path) as ledger_file:
            sizes = {game.name: check_log(game.log) for game in ledger_file.games()}
        assert answered <= set(sizes)
        assert set(sizes.values()) <= {81}


def test_kills_during_serve(start, path):
    random, game = Random(3), start("open").game.name
    for round_ in range(40 * SOAK):
        honor, answered = Forked([["serve", "--port", 0, "--ledger", path]]), {}
        connection = HTTPConnection(next(honor.answers())["address"].removeprefix("http://"))
        killer = threading.Timer(random.uniform(0, 0.04), honor.kill)
        with suppress(OSError, HTTPException):
            for amount in range(1000 * round_, 1000 * round_ + 1000):
                body = json.dumps({"move": f"ann collect {amount}"})
                connection.request(
                    "POST", f"/api/games/{game}/moves", body, {"Authorization": "Bearer token"}
                )
                answered[json.load(connection.getresponse())["event"]] = amount
                if len(answered) == 1:
                    killer.start()
        killer.join()
        stored = lines_in(path)
        assert {event: stored[event].amount for event in answered} == answered


def test_eight_processes_on_one_game(start, path):
    each = 25 * SOAK
    table = start("open", f"cash={6 * each}")
    writers = [Forked([["log", "ann pay 1 to bob", "--ledger", path]] * each) for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        answers = [
            one for own in pool.map(lambda writer: list(writer.answers()), writers) for one in own
        ]
    assert [one for one in answers if "error" in one] == []
    assert sorted(one["event"] for one in answers if one["event"]) == list(range(2, 6 * each + 2))
    assert (len(answers), table.ann.cash) == (8 * each, 0)


def test_eight_processes_start_one_new_ledger(path):
    starters = [Forked([["new", "open", "Ann", "--ledger", path]]) for _ in range(8)]
    assert len({one["game"] for starter in starters for one in starter.answers()}) == 8
