"""Reading lines until the banker leaves, from a terminal or a pipe."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from cli.prompt.sitting import Sitting
from cli.screen import Screen
from cli.views.answers import show_start
from ledger import games, rulefiles
from ledger.book.opening import Setup
from ledger.desk.desk import Desk
from ledger.desk.open_game import OpenGame
from ledger.desk.recall import recall
from ledger.errors import InputError
from ledger.text import listed
from ledger.views.standings import glance
from ledger.words.lines import Cursor, clean_line, read_names
from schemas import limits

V = TypeVar("V")


def run(desk: Desk, name: str | None) -> int:
    """The exit status. Only piped input, which nobody may be watching, fails for a bad line."""
    screen, is_live = Screen(), sys.stdin.isatty() and sys.stdout.isatty()
    game = desk.game(name) if desk.has_games() else _start(desk, name, screen)
    sitting = Sitting(game, screen)
    screen.say(f"{game.name}, at event {sitting.seen}.", "bold")
    read = _read_piped
    if is_live:
        from cli.prompt.editor import Editor

        read = Editor(sitting, recall(desk, game.book().game)).read
    with suppress(EOFError, KeyboardInterrupt):
        while not sitting.is_over:
            sitting.enter(read())
    screen.say(glance(game.book()))
    return 0 if is_live else sitting.status


def _read_piped() -> str:
    most = 4 * limits.LINE_LENGTH + 4
    data = rest = sys.stdin.buffer.readline(most)
    if not data:
        raise EOFError
    # The end of an overlong line must not pass for a move of its own.
    while len(rest) == most and not rest.endswith(b"\n"):
        rest = sys.stdin.buffer.readline(most)
    return data.decode("utf-8-sig", "surrogateescape").rstrip("\r\n")


def _start(desk: Desk, name: str | None, screen: Screen) -> OpenGame:
    screen.say("There is no game yet.")
    rules = _ask(
        screen, f"Which game: {listed(games.NAMES, 'or')}? A rule file will do too.", rulefiles.load
    )

    def start(text: str) -> OpenGame:
        return desk.start(Setup(rules, read_names(Cursor.over(text))), name)

    game = _ask(screen, "Who plays, in seat order? As in: Ann, Bob", start)
    show_start(screen, game.book(), game.name)
    return game


def _ask(screen: Screen, question: str, use: Callable[[str], V]) -> V:
    while True:
        screen.say(question, "bold")
        try:
            return use(clean_line(input("> ") if sys.stdin.isatty() else _read_piped()))
        except EOFError:
            raise InputError("No game was started. Start one: honor new RULES PLAYER...") from None
        except InputError as error:
            if not sys.stdin.isatty():
                raise
            screen.warn(str(error))
