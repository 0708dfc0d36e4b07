"""The ledger is moved, replaced or overwritten under a program that holds it open."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from ledger import LedgerError, open_ledger
from ledger.service import links
from ledger.service.ledger_file import LedgerFile
from ledger.service.open_game import Entry
from ledger.store.opened_file import OpenedFile
from tests.support.serving import serving

OTHERS = ("older", "fork", "stranger", "text", "empty", "database")


def record(path, line, game="friday"):
    with open_ledger(path) as ledger:
        return ledger.game(game).record(line).event


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """The ledger, at event 2 of `friday`, and each of `OTHERS` beside it."""
    path = tmp_path_factory.mktemp("files") / "test.honor"
    for one in (path, path.with_name("stranger")):
        with open_ledger(one) as ledger:
            for name in ("friday", "sunday"):
                ledger.start("open", ["Ann", "Bob"], name=name)
    for name in ("older", "fork"):
        shutil.copy(path, path.with_name(name))
    record(path, "ann collect 5")
    record(path.with_name("fork"), "bob collect 7")
    # The part of the header by which SQLite decides to keep its cached pages.
    assert path.read_bytes()[24:40] == path.with_name("fork").read_bytes()[24:40]
    path.with_name("text").write_text("game open\n" * 500)
    path.with_name("empty").touch()
    with closing(sqlite3.connect(path.with_name("database"))) as file:
        file.execute("CREATE TABLE recipes (name)")
    return path.parent


def everything_in(folder):
    return {one.name: one.read_bytes() for one in folder.iterdir()}


@pytest.fixture
def held(files, path, ledger_file):
    shutil.copytree(files, path.parent, dirs_exist_ok=True)
    game = ledger_file.game("friday")
    game.standings()
    return game


def assert_refuses(ledger_file, game, cause):
    def read_on_another_connection():
        with ledger_file.for_another_thread() as another:
            list(another.games())

    before = everything_in(ledger_file.path.parent)
    for use in (
        read_on_another_connection,
        lambda: game.record(Entry("ann collect 1")),
        lambda: ledger_file.start("open", ["Cy"]),
        lambda: links.bankers_token(ledger_file),
        ledger_file.has_games,
        game.standings,
    ):
        with pytest.raises(LedgerError, match=cause):
            use()
    assert everything_in(ledger_file.path.parent) == before


def test_renamed_and_moved_back(held, ledger_file, path):
    path.rename("away")
    assert_refuses(ledger_file, held, "renamed")
    path.with_name("away").rename(path)
    assert held.record(Entry("ann collect 1")).event == 3


def test_deleted(held, ledger_file, path):
    path.unlink()
    assert_refuses(ledger_file, held, "deleted")


@pytest.mark.parametrize("other", OTHERS)
@pytest.mark.parametrize(("put", "cause"), [(shutil.move, "replaced"), (shutil.copy2, "overwr")])
def test_another_file_in_its_place(held, ledger_file, path, other, put, cause):
    put(other, path)
    assert_refuses(ledger_file, held, cause)


def test_overwritten_and_copied_back(held, ledger_file, path):
    shutil.copy(path, "original")
    shutil.copy("fork", path)
    assert_refuses(ledger_file, held, "overwritten")
    shutil.copy("original", path)
    assert held.record(Entry("ann collect 1")).event == 3
    assert ledger_file.verify("friday").ok


def test_a_fork_that_is_further_on(held, ledger_file, path):
    record("fork", "bob collect 8")
    shutil.copy("fork", path)
    assert_refuses(ledger_file, held, "overwritten")


@pytest.mark.parametrize("change", ["own move", "another game", "new link", "revoked link"])
def test_a_copy_that_lacks_only_the_last_change(held, ledger_file, path, change):
    link, _ = links.add(ledger_file, held, "Ann")
    shutil.copy(path, "copy")
    {
        "own move": lambda: held.record(Entry("ann collect 1")),
        "another game": lambda: (record(path, "ann collect 1", "sunday"), held.standings()),
        "new link": lambda: links.add(ledger_file, held, None),
        "revoked link": lambda: links.revoke(ledger_file, held, link.id),
    }[change]()
    shutil.copy("copy", path)
    assert_refuses(ledger_file, held, "overwritten")


def test_a_write_reads_the_disk_even_if_the_files_times_are_unchanged(
    held, ledger_file, path, monkeypatch
):
    stamp = OpenedFile.stamp(ledger_file.database._file)
    monkeypatch.setattr(OpenedFile, "stamp", lambda _: stamp)
    shutil.copy("fork", path)
    with ledger_file.one_commit():
        assert b"bob collect 7" in next(held.log.rows(2, 2)).body


def test_renamed_in_the_middle_of_a_write(held, ledger_file, path):
    def write():
        with ledger_file.one_commit():
            held.record(Entry("ann collect 1"))
            path.rename("away")

    before = path.read_bytes()
    with pytest.raises(LedgerError, match="renamed"):
        write()
    assert path.with_name("away").read_bytes() == before
    assert list(path.parent.glob(f"{path.name}*")) == []


def test_ordinary_use_goes_on(held, path, honor):
    honor("log --game friday bob collect 2")
    honor("new open Cy")
    honor("backup saved.honor")
    with LedgerFile(path) as other:
        links.revoke(other, held, links.add(other, held, None)[0].id)
    with closing(sqlite3.connect(path)) as file:
        file.execute("VACUUM")
    path.touch()
    assert held.record(Entry("ann collect 1")).event == 4


def test_a_program_may_change_its_folder(held, path, monkeypatch):
    with open_ledger(path.name) as ledger:
        game = ledger.game("friday")
        monkeypatch.chdir(path.parent.parent)
        assert game.record("ann collect 1").event == 3


def test_the_server_refuses_says_it_once_and_carries_on(held, path):
    url, move = "/api/games/friday", {"move": "ann collect 1"}
    causes = {"renamed": shutil.move, "overwritten": shutil.copy, "replaced": shutil.move}
    with serving(path) as server, server.client() as client:
        for last, (cause, put) in enumerate(causes.items(), 2):
            with client.stream("GET", f"{url}/stream?after={last}") as stream:
                lines = stream.iter_lines()
                next(lines)
                put(path, "original")
                if cause != "renamed":
                    put("fork", path)
                assert not any(lines)  # It ends, before even a heartbeat.
            before = everything_in(path.parent)
            for response in (
                client.post(f"{url}/moves", json=move),
                client.post("/api/games", json={"rules": "open", "players": ["Cy"]}),
                client.post(f"{url}/links", json={}),
                *map(client.get, ("/api/games", url, f"{url}/history", f"{url}/export/jsonl")),
            ):
                assert (response.status_code, cause in response.json()["error"]) == (503, True)
            assert everything_in(path.parent) == before
            said = server.said_up_to("while it was open")
            put("original", path)
            assert (said + server.said_up_to("is back")).count("while it was open") == 1
            assert client.post(f"{url}/moves", json=move).json()["event"] == last + 1
