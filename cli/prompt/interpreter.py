"""What each line at the prompt does, wherever it came from."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cli.prompt.question import Question
from cli.screen import Screen
from cli.views.answers import show_answer, show_what_if
from cli.views.audit import show_audit, show_event, show_statement
from cli.views.log import show_history
from cli.views.manual import show_help
from cli.views.payouts import show_payouts
from cli.views.standings import show_standings
from ledger.errors import HonorError, InputError, exit_status
from ledger.service.live import is_an_answer, is_an_undo, starts_a_name
from ledger.service.manual import moves_of
from ledger.service.open_game import Entry, OpenGame
from ledger.service.payouts import reckon
from ledger.service.words import read_amount
from ledger.text import fold

_HISTORY_SHOWN = 20


class Interpreter:
    def __init__(self, game: OpenGame, screen: Screen) -> None:
        self.game, self.screen = game, screen
        self.seen = game.last_event()
        self.is_over = False
        # The worst that any line has come to, as an exit status.
        self._status = 0
        self._question: Question | None = None
        self.commands: dict[str, Callable[[str], None]] = {
            "show": self._show,
            "audit": lambda _: show_audit(screen, game.audit(), game.currency),
            "explain": self._explain,
            "whatif": lambda rest: show_what_if(screen, game.what_if(rest)),
            "payouts": lambda _: show_payouts(screen, reckon([game])),
            "history": self._history,
            "receipt": lambda _: screen.say(game.receipt().receipt),
            "help": self._help,
            "quit": self._quit,
            "exit": self._quit,
        }

    @property
    def status(self) -> int:
        """A question counts as a failure once it has gone unanswered."""
        return 2 if self._question else self._status

    def command_in(self, line: str) -> tuple[str | None, str]:
        """The command that a line starts with, and the rest. A player's name wins over one."""
        word, _, rest = line.strip().partition(" ")
        if starts_a_name(self.game, word):
            return None, line
        if fold(word) in ("honor", "log"):
            return self.command_in(rest)
        return (fold(word), rest.strip()) if fold(word) in self.commands else (None, line)

    def enter(self, line: str) -> None:
        if not line.strip() or line.lstrip().startswith("#"):
            return
        try:
            self.show_news()
            command, rest = self.command_in(line)
            if command is None:
                for move in self._moves_in(rest):
                    self._record(move)
            else:
                self.commands[command](rest)
        except HonorError as error:
            self.screen.warn(str(error).replace("honor help", "help").replace("honor show", "show"))
            question = Question(error) if isinstance(error, InputError) else None
            if question and question.is_open:
                self._status, self._question = self.status, question
                self.screen.warn("\n".join(question.lines()))
            else:
                self._status = max(self._status, exit_status(error))

    def _moves_in(self, line: str) -> list[str]:
        """The line itself, unless it answers the open question."""
        question, self._question = self._question, None
        if question is None:
            return [line]
        if (chosen := question.chosen(line)) is not None:
            self._question = question if question.is_open else None
            if not chosen:
                self.screen.say("Nothing was recorded.")
            return chosen
        completed = question.completed(line)
        if completed and is_an_answer(self.game, line, completed):
            return [completed]
        self._status = 2
        return [line]

    def has_news(self) -> bool:
        return self.game.last_event() > self.seen

    def show_news(self, last: int | None = None) -> None:
        """The moves made elsewhere since the last look."""
        last = self.game.last_event() if last is None else last
        if last > self.seen:
            self.screen.say("Logged elsewhere:", "dim")
            show_history(
                self.screen, self.game.history(first=self.seen + 1, last=last), last, dated=False
            )
        self.seen = last

    def _record(self, line: str) -> None:
        with _uninterrupted(self.game):
            # A bare undo means the event on this screen, not one that came in a moment ago.
            after = self.seen if is_an_undo(self.game, line) else None
            answer = self.game.record(Entry(line, after=after))
            if answer.event is None:
                self._status = max(self._status, 1)
            else:
                self.show_news(answer.event - 1)
                self.seen = answer.event
            show_answer(self.screen, answer, self.game.currency)

    def _show(self, rest: str) -> None:
        words = rest.removeprefix("--at").removeprefix("at").split()
        if words[1:]:
            raise InputError("Type show, or show N for the standings at event N.")
        show_standings(self.screen, self.game, read_amount(words[0]) if words else None)

    def _explain(self, rest: str) -> None:
        number = rest.removeprefix("--").removeprefix("event").strip()
        if number.isdecimal() and (number != rest or not starts_a_name(self.game, rest)):
            show_event(self.screen, self.game.event_report(read_amount(number)), self.game.currency)
        else:
            show_statement(self.screen, self.game.statement(rest))

    def _history(self, player: str) -> None:
        last = self.game.last_event()
        first = 1 if player else max(1, last - _HISTORY_SHOWN + 1)
        show_history(self.screen, self.game.history(player or None, first=first), last)

    def _help(self, verb: str) -> None:
        show_help(self.screen, moves_of(self.game, verb or None), in_full=bool(verb))
        if not verb:
            self.screen.say(f"Here you can also type: {', '.join(self.commands)}.")

    def _quit(self, rest: str) -> None:
        self.is_over = True


@contextmanager
def _uninterrupted(game: OpenGame) -> Iterator[None]:
    """Ctrl-C waits, so that no move is recorded without its answer being shown."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed: list[int] = []

    def press(number: int, frame: object) -> None:
        pressed.append(number)
        game.stop_waiting()

    usual = signal.signal(signal.SIGINT, press)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if pressed:
            raise KeyboardInterrupt
