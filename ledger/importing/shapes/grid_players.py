"""Which of a grid's columns are players."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import combinations

from ledger.errors import InputError
from ledger.importing.request import QuestionError
from ledger.importing.shapes import headings
from ledger.importing.shapes.cells import filled
from ledger.importing.shapes.figures import Figures, is_figure
from ledger.importing.shapes.grid_layout import Grid, is_an_index
from ledger.text import fold, listed, quoted, titled
from schemas import limits
from schemas.imports import Choice, Question

# Fewer rows than this can add up by chance.
_PROOF = 3
_MOST_COMPARED = 12


def player_columns(
    grid: Grid, wanted: Sequence[str], options: Sequence[str], notices: list[str]
) -> list[int]:
    """In seat order. It adds a notice for each column that holds something and is left out."""
    names = [fold(cell.text) for cell in grid.header]
    if wanted:
        places = [names.index(fold(name)) for name in wanted]
        reasons = dict.fromkeys(set(range(len(names))) - set(places), "is not among the players")
    else:
        reasons = {n: why for n in range(len(names)) if (why := _why_no_player(grid, n))}
        places = [place for place in range(len(names)) if place not in reasons]
        reasons |= _checks_among(grid, places, options)
        places = [place for place in places if place not in reasons]
    _check_seats(grid, places, [names[n] for n in (range(len(names)) if wanted else places)])
    for place in sorted(reasons):
        heading = grid.header[place].text
        if place and (heading or filled(grid.column(place))):
            named = f", {quoted(heading)}," if heading else ""
            name = titled(grid.name_of_column(place))
            notices.append(f"{name}{named} {reasons[place]}, and was left out.")
    return places


def _why_no_player(grid: Grid, place: int) -> str | None:
    heading, cells = grid.header[place].text, grid.column(place)
    figures = [cell.text for cell in cells if is_figure(cell.text)]
    if not heading:
        return "has no heading"
    if headings.is_total(heading) or headings.is_aside(heading):
        return "is no player"
    if headings.key(heading) in headings.STEP | headings.PLAYER:
        return "is no player"
    if not figures:
        return "holds no score"
    counts_rows = len(figures) >= _PROOF and is_an_index(figures) and len(grid.header) > 2
    has_labels = 2 * len(figures) < len(filled(cells))
    return "names the rows" if place == 0 and (counts_rows or has_labels) else None


def _check_seats(grid: Grid, places: Sequence[int], names: Sequence[str]) -> None:
    if not 0 < len(places) <= limits.PLAYERS:
        raise InputError(
            f"The grid has {len(places)} players, and a game takes 1 to {limits.PLAYERS}. Put each "
            "name above its scores, or pick the players with --players A,B."
        )
    for name in (grid.header[place].text for place in places):
        if names.count(fold(name)) > 1:
            twice = [n for n, cell in enumerate(grid.header) if fold(cell.text) == fold(name)]
            where = [grid.name_of_column(place) for place in twice[:2]]
            raise InputError(
                f"{quoted(name)} heads both {listed(where)}. Rename one, or leave one out with "
                f'--skip "{where[1]}".'
            )


def _checks_among(grid: Grid, places: list[int], options: Sequence[str]) -> dict[int, str]:
    """A last column that only adds up the others is no player, whatever it is called."""
    figures = Figures((row[place] for row in grid.body for place in places), options)
    rows = [{n: figures.read(row[n]) or Decimal() for n in places} for row in grid.body]
    rows = [row for row in rows if any(row.values())]
    if len(rows) < _PROOF or len(places) < 3:
        return {}
    if all(2 * row[places[-1]] == sum(row.values()) for row in rows):
        return {places[-1]: "only adds up the others"}
    if len(places) <= _MOST_COMPARED and any(sum(row.values()) for row in rows):
        _ask_if_some_add_to_zero(grid, places, rows)
    return {}


def _ask_if_some_add_to_zero(grid: Grid, places: list[int], rows: list[dict[int, Decimal]]) -> None:
    """Where players only win what others lose, a further column is likely the hand's value."""
    for size in range(len(places) - 1, max(1, len(places) - 4), -1):
        for some in combinations(places, size):
            adds_up = all(sum(row[place] for place in some) == 0 for row in rows)
            if adds_up and sum(any(row[place] for place in some) for row in rows) >= _PROOF:
                few, every = (tuple(grid.header[n].text for n in one) for one in (some, places))
                others = listed((name for name in every if name not in few), "or")
                text = f"The scores of {listed(few)} add up to 0. Is {others} a player too?"
                choices = (
                    Choice(label=f"No: only {listed(few)}", values=few),
                    Choice(label="Yes", values=every),
                )
                raise QuestionError(
                    f'{text} Name the players, as in --players "{",".join(few)}". If each row '
                    "holds the totals so far, add --rows totals, and if not, --rows rounds.",
                    Question(text=text, flag="players", choices=choices),
                )
