"""The Lark grammar as plain rules. Compiling is slow, so the user's cache keeps them."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from mtg_oracle.cache import kept
from mtg_oracle.cards.keyword_index import index

if TYPE_CHECKING:
    from lark.grammar import Rule

STARTS = (
    "sentence",
    "triggered",
    "costs",
    "keyword_line",
    "spell_rule",
    "restriction",
    "condition",
    "modal",
    "more_modes",
)


class Symbol(msgspec.Struct, array_like=True):
    text: str  # a terminal's words, or a rule's name
    is_terminal: bool
    is_kept: bool


class Production(msgspec.Struct, array_like=True):
    """One alternative of a rule."""

    name: str
    symbols: list[Symbol]
    label: str | None  # of its tree; none if its children go to the tree above
    gives_way: bool  # to an only child, as Lark's `?` says
    omitted: list[int]  # the children that stand for optional parts which it lacks


def productions() -> list[Production]:
    """Those of the `.lark` files, and those that keywords add."""
    parts = sorted(Path(__file__).parents[1].rglob("*.lark"), key=lambda part: part.name)
    source = "\n".join([*(part.read_text("utf-8") for part in parts), *index().grammar])
    recipe = source.encode() + Path(__file__).read_bytes()
    return kept("grammar", recipe, list[Production], lambda: _compiled(source))


def _compiled(source: str) -> list[Production]:
    import lark  # slow to import, and not needed once the rules are kept

    grammar = lark.Lark(source, parser=None, lexer="basic", start=list(STARTS))
    literals = {terminal.name: terminal.pattern.value for terminal in grammar.terminals}
    # Lark names a quoted word by its capitals, and would take it for the class of words of that name.
    if clashes := literals.keys() & " ".join(re.findall(r"%declare (.*)", source)).split():
        raise ValueError(f"rename the word class {min(clashes)}: the grammar also quotes that word")
    return [_production(rule, literals) for rule in grammar.rules]


def _production(rule: "Rule", literals: dict[str, str]) -> Production:
    name = str(rule.origin.name)
    symbols = [
        Symbol(str(literals.get(each.name, each.name)), each.is_term, not getattr(each, "filter_out", False))
        for each in rule.expansion
    ]
    are_kept = (symbol.is_kept for symbol in symbols)
    slots = [empty for empty in rule.options.empty_indices if empty or next(are_kept)]
    omitted = [place for place, empty in enumerate(slots) if empty]
    label = None if name.startswith("_") else str(rule.alias or name)
    return Production(name, symbols, label, bool(rule.options.expand1 and not rule.alias), omitted)
