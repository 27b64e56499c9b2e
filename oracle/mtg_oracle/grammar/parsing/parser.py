"""Every parse of a sentence under the Lark grammar.

English is not LALR, and Lark's Earley parser is too slow for a whole card file. So Lark compiles the
grammar, and its rules are matched here a word at a time, top down, with each part's parses remembered.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

from mtg_oracle.grammar.parsing.compiling import Production, productions
from mtg_oracle.grammar.parsing.lexicon import keys_of
from mtg_oracle.grammar.parsing.text import words_of

_MOST_WORDS = 90
_MOST_STEPS = 20_000


@dataclass(slots=True)
class Parse:
    """A tree that knows the word it begins with."""

    data: str  # the name of its rule or alternative
    children: list[Any]  # parses, words, and None for what was left out
    first: str = field(default="", compare=False)

    def find_data(self, name: str) -> Iterator["Parse"]:
        """The trees of that name within it."""
        if self.data == name:
            yield self
        for child in self.children:
            if isinstance(child, Parse):
                yield from child.find_data(name)


_Children = tuple[Any, ...]
_Found = list[tuple[int, _Children]]


@dataclass(slots=True)
class _Place:
    """A point within the alternatives of a rule; those that begin alike share it."""

    words: dict[str, list[tuple["_Place", bool]]] = field(default_factory=dict)  # and whether it is kept
    parts: dict[str, "_Place"] = field(default_factory=dict)
    ends: list[tuple[str | None, bool, list[int]]] = field(default_factory=list)  # name, `?`, omitted parts
    ways_on: dict[frozenset[str], "_Ways"] = field(default_factory=dict)  # by the keys of the next word

    def after(self, word: str, kept: bool) -> "_Place":
        ways = self.words.setdefault(word, [])
        if not any(keeps == kept for _, keeps in ways):
            ways.append((_Place(), kept))
        return next(place for place, keeps in ways if keeps == kept)


_Ways = tuple[list[tuple[str, _Place, bool]], list[tuple[str, _Place]]]  # by a word, and by a rule


class _Grammar:
    def __init__(self, rules: list[Production]) -> None:
        self.heads: dict[str, _Place] = {}
        self.tails: dict[str, _Place] = {}  # what follows the rule itself, where it is left-recursive
        for rule in rules:
            self._add(rule)
        self.openers = {name: self._openers(name) for name in self.heads}

    def _add(self, rule: Production) -> None:
        recursive = not rule.symbols[0].is_terminal and rule.symbols[0].text == rule.name
        place = (self.tails if recursive else self.heads).setdefault(rule.name, _Place())
        for symbol in rule.symbols[recursive:]:
            if symbol.is_terminal:
                for word in words_of(symbol.text):
                    place = place.after(word, symbol.is_kept)
            else:
                place = place.parts.setdefault(symbol.text, _Place())
        place.ends.append((rule.label, rule.gives_way, rule.omitted))

    def ways_on(self, place: _Place, keys: frozenset[str]) -> _Ways:
        by_word = [(key, *way) for key in sorted(keys & place.words.keys()) for way in place.words[key]]
        by_rule = [way for way in place.parts.items() if not keys.isdisjoint(self.openers[way[0]])]
        place.ways_on[keys] = by_word, by_rule
        return by_word, by_rule

    def _openers(self, name: str) -> frozenset[str]:
        place = self.heads[name]
        return frozenset(place.words).union(*map(self._openers, place.parts))


@cache
def _grammar() -> _Grammar:
    return _Grammar(productions())


class _TooHard(Exception):
    pass


class _Chart:
    def __init__(self, words: tuple[str, ...]) -> None:
        self.grammar = _grammar()
        self.words = words
        self.keys = [*map(keys_of, words), frozenset[str]()]
        self.known: dict[tuple[str, int], _Found] = {}
        self.steps = 0
        self.furthest = 0

    def parses(self, name: str, start: int) -> _Found:
        found = self.known.get((name, start))
        if found is None:
            found = self.known[name, start] = []
            self._follow(self.grammar.heads[name], start, start, (), found)
            if tail := self.grammar.tails.get(name):
                for end, children in found:  # which grows as it is gone through
                    self._follow(tail, start, end, (children,), found)
        return found

    def _follow(
        self, place: _Place, start: int, at: int, parts: tuple[_Children, ...], found: _Found
    ) -> None:
        self.steps += 1
        if self.steps > _MOST_STEPS:
            raise _TooHard
        if at > self.furthest:
            self.furthest = at
        for label, inline, omitted in place.ends:
            found.append((at, self._build(label, inline, omitted, parts, start)))
        keys = self.keys[at]
        by_word, by_rule = place.ways_on.get(keys) or self.grammar.ways_on(place, keys)
        for key, following, kept in by_word:
            word = self.words[at] if key.isupper() else key
            self._follow(following, start, at + 1, (*parts, (word,)) if kept else parts, found)
        for name, following in by_rule:
            for end, children in self.parses(name, at):
                if following.ends or self._goes_on(following, end):
                    self._follow(following, start, end, (*parts, children), found)

    def _goes_on(self, place: _Place, at: int) -> bool:
        keys = self.keys[at]
        return any(place.ways_on.get(keys) or self.grammar.ways_on(place, keys))

    def _build(
        self, label: str | None, inline: bool, omitted: list[int], parts: tuple[_Children, ...], start: int
    ) -> _Children:
        for index in omitted:
            parts = (*parts[:index], (None,), *parts[index:])
        children: _Children = sum(parts, ())
        if label is None or (inline and len(children) == 1):
            return children
        return (Parse(label, list(children), self.words[start]),)


def parse(start: str, words: tuple[str, ...]) -> tuple[Parse, ...]:
    """None at all if the sentence is too long or too tangled to be worth reading."""
    return _parsed(start, words)[0]


def words_matched(start: str, words: tuple[str, ...]) -> int | None:
    """How many words the furthest attempt at a parse took in. None if the sentence was given up."""
    return _parsed(start, words)[1]


@lru_cache(maxsize=8192)
def _parsed(start: str, words: tuple[str, ...]) -> tuple[tuple[Parse, ...], int | None]:
    if not 0 < len(words) <= _MOST_WORDS:
        return (), None
    chart = _Chart(words)
    try:
        found = chart.parses(start, 0)
    except (_TooHard, RecursionError):
        return (), None
    return tuple(children[0] for end, children in found if end == len(words)), chart.furthest
