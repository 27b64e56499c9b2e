"""Mana symbols (107.4) and mana value (202.3)."""

import re
from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement, product

import msgspec

from mtg_oracle.errors import NotSupported
from mtg_oracle.vocabulary.words import COLOR_OF

_SYMBOL = re.compile(r"\d+|X|[WUBRGCS]|[WUBRG2C]/[WUBRG]|[WUBRG](/[WUBRG])?/P")
_LETTER_OF = {color: letter for letter, color in COLOR_OF.items()}


class ManaCost(msgspec.Struct, frozen=True):
    generic: int = 0
    x: int = 0  # how many X symbols
    symbols: tuple[str, ...] = ()  # the others, each as its ways to be paid: "G", "GU", "2W", "GP", "S"

    def __add__(self, other: "ManaCost") -> "ManaCost":
        return ManaCost(self.generic + other.generic, self.x + other.x, self.symbols + other.symbols)

    def __mul__(self, times: int) -> "ManaCost":
        return ManaCost(self.generic * times, self.x * times, self.symbols * times)

    @property
    def value(self) -> int:
        """With X as 0. A hybrid symbol counts its larger half (202.3f)."""
        return self.generic + sum(2 if "2" in symbol else 1 for symbol in self.symbols)

    @property
    def colors(self) -> frozenset[str]:
        return frozenset(COLOR_OF[way] for symbol in self.symbols for way in symbol if way in COLOR_OF)

    def reduced(self, by: "ManaCost", spills: bool = True) -> "ManaCost":
        """A symbol that the cost lacks takes off generic mana instead, if it `spills` (118.7)."""
        generic, symbols = self.generic - by.generic, list(self.symbols)
        for symbol in by.symbols:
            if matching := next((way for way in symbol if way != "S" and way in symbols), None):
                symbols.remove(matching)
            elif spills:
                generic -= 2 if "2" in symbol else 1
        return ManaCost(max(0, generic), self.x, tuple(symbols))


@lru_cache(maxsize=1024)
def symbol_choices(cost: ManaCost, colors_too: bool) -> tuple[tuple[ManaCost, int], ...]:
    """What a cost can be announced as, each with the life that goes with it, least life first (601.2b).

    Which colour pays for a hybrid symbol can be left to the payment, unless `colors_too`."""
    by_symbol = []
    for symbol, count in Counter(cost.symbols).items():
        colors = symbol.strip("2P")
        ways = [*(colors if colors_too else [colors]), *(way for way in "2P" if way in symbol)]
        by_symbol.append(combinations_with_replacement(ways, count))
    choices = []
    for groups in product(*by_symbol):
        chosen = [way for group in groups for way in group]
        symbols = tuple(way for way in chosen if way not in ("2", "P"))
        choices.append((ManaCost(cost.generic + 2 * chosen.count("2"), 0, symbols), 2 * chosen.count("P")))
    return tuple(sorted(choices, key=lambda choice: (choice[1], choice[0].generic)))


def letters(mana: str) -> str:
    """What an instruction adds. A chosen colour has become its word; one never chosen makes none (607.5a)."""
    return _LETTER_OF.get(mana, mana if mana.isupper() else "")


@lru_cache(maxsize=4096)
def parse_cost(text: str) -> ManaCost:
    symbols = re.findall(r"\{([^{}]*)\}", text)
    if "".join(f"{{{symbol}}}" for symbol in symbols) != text or not all(map(_SYMBOL.fullmatch, symbols)):
        raise NotSupported(f"the mana cost {text!r} is not understood")
    return ManaCost(
        generic=sum(int(symbol) for symbol in symbols if symbol.isdigit()),
        x=symbols.count("X"),
        symbols=tuple(
            symbol.replace("/", "") for symbol in symbols if not symbol.isdigit() and symbol != "X"
        ),
    )
