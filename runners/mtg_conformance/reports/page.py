"""The HTML page: one file that holds its data, style and script, and asks for nothing else."""

import base64
import hashlib
from importlib.resources import files

import jinja2

from mtg_conformance import __version__
from mtg_conformance.cards import CardSource
from mtg_conformance.files.text import one_line
from mtg_conformance.reports import wording
from mtg_conformance.reports.comparison import Comparison
from mtg_conformance.reports.page_data import page_data

_TEMPLATES = files(__package__) / "templates"
_SCRIPTS = ("elements", "rows", "overview", "case", "address", "list")


def render(comparison: Comparison, cards: CardSource) -> str:
    style, template = _template("page.css"), _template("page.html")
    script = "\n".join(_template(f"{name}.js") for name in _SCRIPTS)
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.from_string(template).render(
        labels=[one_line(label) for label in comparison.labels],
        tallies=[wording.tally(report.counts) for report in comparison.reports],
        cautions=[one_line(caution) for caution in comparison.cautions()],
        of_one_engine=comparison.of_one_engine,
        version=__version__,
        data=page_data(comparison, cards),
        style=style,
        script=script,
        style_hash=_hash(style),
        script_hash=_hash(script),
    )


def _template(name: str) -> str:
    return (_TEMPLATES / name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    """The page's policy allows just its own style and script, should any text ever get past escaping."""
    return base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
