"""Mana symbols (107.4) and mana value (202.3)."""

import re
from dataclasses import dataclass
from functools import lru_cache

from mtg_oracle.errors import NotSupported
from mtg_oracle.vocabulary.words import COLOR_OF

_SYMBOL = re.compile(r"\d+|X|[WUBRGC]|[WUBRG2C]/[WUBRG]|[WUBRG](/[WUBRG])?/P")


@dataclass(frozen=True, slots=True)
class ManaCost:
    generic: int = 0
    x: int = 0  # how many X symbols
    symbols: tuple[str, ...] = ()  # the others, each as its ways to be paid: "G", "GU", "2W", "GP"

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
