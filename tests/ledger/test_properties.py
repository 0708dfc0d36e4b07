"""What holds for any history of any game."""

from collections import Counter
from random import Random

import pytest

from ledger.book.book import Book
from ledger.engine.evolve import evolve
from ledger.language.parser import parse
from ledger.views.log import entries
from ledger.views.replay import steps
from ledger.views.standings import standings
from tests.support.simulate import REWRITES, VARIANTS, attempt, new_book, wild_game, wild_move

pytestmark = [pytest.mark.parametrize("rules", VARIANTS), pytest.mark.parametrize("seed", range(5))]


def test_every_unit_sums_to_zero_after_every_event(rules, seed):
    book = wild_game(Random(seed), rules, 200)
    table, events = book.rewind()
    units = {}
    for event in [book.reader.first, *events]:
        if event.number > 1:
            evolve(book.game, table, event)
        for transfer in event.transfers:
            for account in (transfer.source, transfer.target):
                assert units.setdefault(account, transfer.unit) == transfer.unit
        totals = Counter()
        for account, balance in table.balances.items():
            totals[units[account]] += balance
        assert not any(totals.values())
    assert any(table.balances.values())


def test_undo_restores_the_standings_exactly(rules, seed):
    random, book = Random(seed), new_book(rules)
    for _ in range(80):
        before, line = standings(book, "x"), wild_move(random, book)
        trial = book.fork()
        if line != "undo" and attempt(trial, line):
            assert attempt(trial, "undo")
            assert standings(trial, "x") == before.model_copy(update={"events": trial.last}), line
        attempt(book, line)


def test_any_history_folds_and_reads_back_as_it_was_played(rules, seed):
    book = wild_game(Random(seed), rules, 300)
    assert standings(Book.open(book.log), "x") == standings(book, "x")
    assert len(list(entries(book))) == book.last
    last = list(steps(book))[-1]
    assert last.cash == {one.name: one.cash for one in standings(book, "x").players}


def test_a_written_move_reads_back_the_same(rules, seed):
    book = wild_game(Random(seed), rules, 150, without=REWRITES)
    table, events = book.rewind()
    for event in events:
        line = book.game.write(event.move, table)
        assert parse(line, book.game.vocabulary, table) == event.move, line
        evolve(book.game, table, event)


def test_shifting_checkpoints_gives_what_a_whole_fold_does(rules, seed, monkeypatch):
    monkeypatch.setattr("ledger.book.book.CHECKPOINT_SPACING", 6)
    random, book = Random(seed), new_book(rules)
    for _ in range(120):
        event = attempt(book, wild_move(random, book))
        if event and event.correction:
            assert book.table.gaps_from(Book.open(book.log).table) == {}
