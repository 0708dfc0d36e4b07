"""The rounds, and the heroes on the table."""

from ledger.games.bargain_quest.table import QuestTable, RoundLine
from schemas.documents import Column, Sheet


def round_sheet(table: QuestTable) -> Sheet:
    employees = f" Employees: {', '.join(table.employees)}." if table.employees else ""
    return Sheet(
        title="Rounds",
        columns=tuple(Column(name=name, kind="number") for name in RoundLine._fields),
        rows=tuple(map(tuple, (*table.rounds, table.round_line()))),
        caption=f"Wounds, deck, stars and coins are as each round left them.{employees}",
    )


def hero_sheet(table: QuestTable) -> Sheet:
    now = table.round

    def place(name: str) -> str:
        if now.survivors is not None or name in table.available:
            return "on the table"
        if name in now.defeated:
            return "defeated"
        return "with the Competitor" if name in now.rival else "in the shop"

    return Sheet(
        title="Heroes",
        columns=(
            Column(name="hero"),
            Column(name="purse", kind="number"),
            Column(name="classes"),
            Column(name="where"),
        ),
        rows=tuple(
            (name, hero.purse, ", ".join(hero.classes), place(name))
            for name, hero in table.heroes.items()
        ),
    )
