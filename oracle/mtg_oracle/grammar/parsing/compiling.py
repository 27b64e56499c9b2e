"""The Lark grammar as plain rules. Compiling is slow, so the user's cache keeps them."""

import hashlib
from contextlib import suppress
from pathlib import Path

import lark
import msgspec
import platformdirs
from lark.grammar import Rule

STARTS = ("sentence", "triggered", "costs", "keyword_line", "spell_rule", "restriction", "modal")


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
    """A cache that is damaged or cannot be written only costs time."""
    parts = sorted(Path(__file__).parents[1].rglob("*.lark"), key=lambda part: part.name)
    source = "\n".join(part.read_text("utf-8") for part in parts)
    recipe = f"{lark.__version__} {source}".encode() + Path(__file__).read_bytes()
    stored = platformdirs.user_cache_path("mtg-conformance", appauthor=False) / "grammar"
    with suppress(OSError, msgspec.DecodeError):
        content = stored.read_bytes()
        if content[:32] == _seal(recipe, content[32:]):
            return msgspec.msgpack.decode(content[32:], type=list[Production])
    compiled = _compiled(source)
    content = msgspec.msgpack.encode(compiled)
    with suppress(OSError):
        stored.parent.mkdir(parents=True, exist_ok=True)
        stored.write_bytes(_seal(recipe, content) + content)  # the seal gives away a half-written one
    return compiled


def _seal(recipe: bytes, content: bytes) -> bytes:
    """It fits only if the rules are whole, and were made from this grammar in this way."""
    return hashlib.sha256(recipe + content).digest()


def _compiled(source: str) -> list[Production]:
    grammar = lark.Lark(source, parser=None, lexer="basic", start=list(STARTS))
    literals = {terminal.name: terminal.pattern.value for terminal in grammar.terminals}
    return [_production(rule, literals) for rule in grammar.rules]


def _production(rule: Rule, literals: dict[str, str]) -> Production:
    name = str(rule.origin.name)
    symbols = [
        Symbol(str(literals.get(each.name, each.name)), each.is_term, not getattr(each, "filter_out", False))
        for each in rule.expansion
    ]
    kept = (symbol.is_kept for symbol in symbols)
    slots = [empty for empty in rule.options.empty_indices if empty or next(kept)]
    omitted = [index for index, empty in enumerate(slots) if empty]
    label = None if name.startswith("_") else str(rule.alias or name)
    return Production(name, symbols, label, bool(rule.options.expand1 and not rule.alias), omitted)
