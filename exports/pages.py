"""The report's templates, and a chart as SVG."""

from functools import cache
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from exports.presenting import details, remark_on, why_suspected
from ledger import clock
from ledger.service.cells import cell_text
from ledger.text import Currency, money, printable_lines, with_rule
from schemas.documents import Chart

_WIDTH, _HEIGHT = 1000, 400


class Plot(NamedTuple):
    """Paths in a box of 1000 by 400 that the page stretches. The labels stay outside it."""

    title: str
    ticks: list[str]
    lines: list[tuple[str, str, str]]
    last_event: int


def plot(chart: Chart) -> Plot:
    values = [value for series in chart.series for value in series.values if value is not None]
    low, step = _scale(min(0, *values), max(1, *values))
    lines = []
    for series in chart.series:
        path = ""
        for place, value in enumerate(series.values):
            if value is not None:
                x = _WIDTH * place / max(1, len(series.values) - 1)
                y = _HEIGHT * (1 - (value - low) / (4 * step))
                path += f"H{x:.0f}V{y:.0f}" if path else f"M{x:.0f} {y:.0f}"
        lines.append(
            (series.name, money(series.values[-1] or 0, Currency.of(chart)), f"{path}H{_WIDTH}")
        )
    ticks = [money(low + step * tick, Currency.of(chart)) for tick in range(4, -1, -1)]
    return Plot(chart.title, ticks, lines, chart.events[-1])


def _scale(low: int, high: int) -> tuple[int, int]:
    """The bottom of the axis, and the smallest round step of which four cover the values."""
    steps = (lead * 10**power for power in range(40) for lead in (1, 2, 3, 4, 5, 6, 8))
    step = next(step for step in steps if low // step * step + 4 * step >= high)
    return low // step * step, step


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("exports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        cell_text=cell_text,
        currency_of=Currency.of,
        details=details,
        local=clock.local,
        plot=plot,
        remark_on=remark_on,
        why_suspected=why_suspected,
        with_rule=with_rule,
    )
    return environment


def render(template: str, /, **values: object) -> str:
    text = _templates().get_template(template).render(**values)
    return printable_lines(text) + "\n"
