"""A score grid: a column a player and a row a round or category, or turned the other way."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile

from ledger.errors import InputError
from ledger.importing.request import Request
from ledger.importing.script import Line, Script
from ledger.importing.shapes import headings
from ledger.importing.shapes.cells import Cells, filled, titles_skipped
from ledger.importing.shapes.figures import Figures, is_blank, is_figure, no_figure, spelled
from ledger.importing.shapes.grid_layout import Grid, first_row_of_scores, lay_out
from ledger.importing.shapes.grid_players import player_columns
from ledger.importing.shapes.grid_rows import Entry, as_rounds, what_rows_hold, with_unheaded_total
from ledger.importing.shapes.seating import plain, usable_names
from ledger.language.lines import in_quotes
from ledger.text import fold, quoted, titled
from schemas import limits

SHAPE = "a score grid"


def fits(rows: Sequence[Cells]) -> bool:
    """Most of its cells are scores, the headings aside."""
    start = first_row_of_scores(rows)
    if start is None:
        return False
    texts = [cell.text for row in rows[start:] for cell in filled(row[1:] or row)]
    return 3 * sum(is_figure(one) or len(one) < 3 for one in texts) > len(texts)


def read(rows: list[Cells], request: Request) -> Script:
    titles, grid = lay_out(rows, first_row_of_scores(rows) or 0, request.players)
    script = Script.of("score", SHAPE)
    script.notices += titles_skipped(titles)
    places = player_columns(grid, request.players, request.options, script.notices)
    names = usable_names((grid.header[n].text for n in places), "score", script.notices)
    body = [row for row in grid.body if not _is_left_out(grid, row, places, script.notices)]
    figures = Figures((row[place] for row in body for place in places), request.options)
    entries = [_entry(grid, row, places, figures, script) for row in body]
    entries = [one for one in entries if any(score is not None for score in one.scores)]
    script.seat(names, figures.options())
    if script.problems:
        return script
    if all(entry.is_total for entry in entries):
        entries = [entry._replace(is_total=False) for entry in entries[-1:]]
    if not entries:
        raise InputError(f"{request.label} holds no score. Check that it is the right file.")
    entries = _with_totals_placed(entries, request, script.notices)
    holds = request.rows or what_rows_hold(entries, names)
    entries = _without_unplayed(as_rounds(entries) if holds == "totals" else entries)
    is_by_category = holds == "rounds" and _has_categories(entries)
    script.lines = [line for one in entries for line in _lines(one, names, is_by_category)]
    step = "running total" if holds == "totals" else "category" if is_by_category else "round"
    lanes = ("row", "column") if grid.is_turned else ("column", "row")
    script.shape += f", with a {lanes[0]} a player and a {lanes[1]} a {step}"
    return script


def _heading(row: Cells, places: Sequence[int]) -> str:
    others = [cell.text for place, cell in enumerate(row) if place not in places]
    total = next(filter(headings.is_total, others), None)
    return total or (others[0] if 0 not in places else "")


def _is_left_out(grid: Grid, row: Cells, places: Sequence[int], notices: list[str]) -> bool:
    heading, name = _heading(row, places), titled(grid.name_of_row(row))
    texts = {place: row[place].text for place in places if not is_blank(row[place].text)}
    repeats = [fold(text) == fold(grid.header[place].text) for place, text in texts.items()]
    if texts and all(repeats) and not any(map(is_figure, texts.values())):
        notices.append(f"{name} repeats the names, and was left out.")
    elif texts and headings.is_aside(heading):
        notices.append(f"{name}, {quoted(heading)}, is no score, and was left out.")
    else:
        return not texts
    return True


def _entry(
    grid: Grid, row: Cells, places: Sequence[int], figures: Figures, script: Script
) -> Entry:
    scores = [figures.read(row[place]) for place in places]
    for place, score in zip(places, scores, strict=True):
        if score is None and not is_blank(row[place].text):
            script.problems.append(row[place].problem(no_figure(row[place], "score")))
    heading = _heading(row, places)
    is_total = headings.is_total(heading)
    return Entry(row[places[0]].row, grid.name_of_row(row), heading, scores, is_total)


def _with_totals_placed(entries: list[Entry], request: Request, notices: list[str]) -> list[Entry]:
    """One total is kept, and checked at the end. Any other is of a part."""
    totals = [entry for entry in entries if entry.is_total]
    if not totals and request.rows != "totals":
        entries = with_unheaded_total(entries)
        if entries[-1].is_total:
            notices.append(f"{titled(entries[-1].place)} adds up the others, so it is their total.")
        return entries
    plain_ones = [one for one in totals if headings.key(one.heading) in ("total", "grand total")]
    kept = (plain_ones or totals)[-1:]
    notices += [
        f"{titled(one.place)}, {quoted(one.heading)}, is a part's total, and was left out."
        for one in totals
        if one not in kept
    ]
    scored = [entry for entry in entries if not entry.is_total]
    is_midway = kept and entries[0] not in kept and entries[-1] not in totals
    return (
        [one for one in entries if not one.is_total or one in kept] if is_midway else scored + kept
    )


def _without_unplayed(entries: list[Entry]) -> list[Entry]:
    """A row of zeros to start, and the rows at the end that formulas filled in ahead."""
    scored = [one for one in entries if not one.is_total]
    for _ in range(2):
        scored = list(dropwhile(lambda one: not any(one.scores), scored))[::-1]
    played = {one.place for one in scored}
    return [one for one in entries if one.is_total or one.place in played]


def _has_categories(entries: Sequence[Entry]) -> bool:
    return headings.are_categories([entry.heading for entry in entries if not entry.is_total])


def _lines(entry: Entry, names: Sequence[str], is_by_category: bool) -> Iterator[Line]:
    heading = plain(entry.heading, limits.NAME_LENGTH)
    if not (entry.is_total or is_by_category):
        scores = ", ".join("x" if one is None else spelled(one) for one in entry.scores)
        note = f" # {heading}" if heading and not heading.isdecimal() else ""
        yield Line(entry.number, f"round {scores}{note}")
        return
    for name, score in zip(names, entry.scores, strict=True):
        if score is not None and entry.is_total:
            yield Line(entry.number, f"{in_quotes(name)} count {spelled(score)}")
        elif score is not None:
            words = f"score {spelled(score)} for {in_quotes(heading)}"
            yield Line(entry.number, f"{in_quotes(name)} {words}")
