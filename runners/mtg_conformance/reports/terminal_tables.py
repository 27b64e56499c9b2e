"""A comparison on a terminal."""

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from mtg_conformance.files.text import one_line
from mtg_conformance.reports.comparison import Comparison
from mtg_conformance.reports.terminal import COLORS

_STYLES: dict[str, str] = {"not run": "dim"} | {str(verdict): color for verdict, color in COLORS.items()}


def show(comparison: Comparison) -> None:
    """Every cell is a Text, in which Rich looks for no markup."""
    console = Console()
    for table in comparison.tables():
        console.print(Text(table.title, style="bold"))
        drawn = Table(
            *(Column(Text(one_line(name)), overflow="fold") for name in table.header), box=box.SIMPLE
        )
        for row in table.rows:
            drawn.add_row(*(Text(one_line(cell), style=_STYLES.get(cell, "")) for cell in row))
        console.print(drawn if table.rows else "")
    for caution in comparison.cautions():
        console.print(Text(one_line(caution), style="yellow"))
