"""Which mana pays for which symbol (107.4, 106.6)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from mtg_oracle.errors import NotSupported
from mtg_oracle.queries import references, statics
from mtg_oracle.state.context import static_context
from mtg_oracle.state.game import Game
from mtg_oracle.state.mana import Mana
from mtg_oracle.state.objects import GameObject, Player
from mtg_oracle.vocabulary.mana import ManaCost

MOST_STATES = 20_000


class Purpose(NamedTuple):
    """What a cost is for: casting this spell, activating an ability of this source, or something else."""

    kind: Literal["spells", "abilities", "other"] = "other"
    source: GameObject | None = None
    words: frozenset[str] = frozenset()  # as `v.ManaUse` has them


class Supply(NamedTuple):
    """A source that makes one of several lots of mana."""

    lots: Sequence[tuple[Mana, ...]]
    first_cost: int = 0  # it comes too late for the costs before this one. If there are any, it is used.


@dataclass(slots=True)
class Match:
    lots: dict[int, int]  # for each supply that is drawn on, which of its lots
    spent: list[list[Mana]]  # for each cost


def may_be_spent(mana: Mana, purpose: Purpose) -> bool:
    if mana.only_for is None:
        return True
    if not purpose.words.isdisjoint(mana.only_for.words):
        return True
    if purpose.kind == "other":
        return mana.only_for.other_costs
    assert mana.source and purpose.source
    allowed = getattr(mana.only_for, purpose.kind)
    return allowed is not None and references.fits(
        static_context(mana.source), purpose.source, allowed, False
    )


def loosened(
    cost: ManaCost, payer: Player, purpose: Purpose, game: Game, leave: str | None = None
) -> ManaCost:
    """Where mana may be spent as though it had any colour or type, any will do for a symbol (609.4b)."""
    rules = statics.rules(game, "spends_as_any", payer)
    kinds = {leave, *(each.rule.word for each in rules if each.covers(purpose.source))} - {None}
    kept = tuple(it for it in cost.symbols if not kinds or it == "S" or (it == "C" and "type" not in kinds))
    return ManaCost(cost.generic + len(cost.symbols) - len(kept), cost.x, kept)


def match(
    costs: Sequence[tuple[ManaCost, Purpose]],
    pool: Counter[Mana],
    supplies: Sequence[Supply],
    wanted: Counter[str],
) -> Match | None:
    """Pays the costs from the pool first, and then from the supplies in their order. Generic mana spares the
    `wanted` types."""
    return _Matching(costs, supplies, wanted).run(pool)


# One mana, and a bit for each symbol that it could pay. Mana with the same bits is interchangeable.
_Unit = tuple[int, Mana]


class _Matching:
    def __init__(
        self, costs: Sequence[tuple[ManaCost, Purpose]], supplies: Sequence[Supply], wanted: Counter[str]
    ) -> None:
        self.costs, self.supplies, self.wanted = costs, supplies, wanted
        last = len(costs) - 1
        self.symbols = [
            (place, symbol)
            for place, (cost, _) in enumerate(costs)
            for symbol in (*sorted(cost.symbols, key=len), *[""] * (cost.generic if place < last else 0))
        ]
        self.symbols.append((last, ""))  # stands for all the last cost's generic mana, which needs no search
        self.bits: dict[object, int] = {}
        self.lots = [
            [[self._unit(mana, each.first_cost) for mana in lot] for lot in each.lots] for each in supplies
        ]
        self.failed: set[object] = set()

    def _unit(self, mana: Mana, first_cost: int) -> _Unit:
        kind = (mana if mana.only_for else (mana.type, mana.snow), first_cost)
        if kind not in self.bits:
            self.bits[kind] = sum(
                1 << bit
                for bit, (place, symbol) in enumerate(self.symbols)
                if place >= first_cost and mana.pays(symbol) and may_be_spent(mana, self.costs[place][1])
            )
        return self.bits[kind], mana

    def run(self, pool: Counter[Mana]) -> Match | None:
        most = len(self.symbols) + self.costs[-1][0].generic
        units = [self._unit(mana, 0) for mana, count in pool.items() for _ in range(min(count, most))]
        return self._pay(0, sorted(units, key=self._worth), list(range(len(self.supplies))))

    def _worth(self, unit: _Unit) -> tuple[bool, int, bool]:
        """What is good for least goes first."""
        mana = unit[1]
        return mana.only_for is None and mana.rider is None, self.wanted[mana.type], mana.snow

    def _pay(self, bit: int, pool: list[_Unit], unused: list[int]) -> Match | None:
        if bit == len(self.symbols) - 1:
            return self._pay_generic(bit, pool, unused)
        if self.failed and self._state(bit, pool, unused) in self.failed:
            return None
        if found := self._spend(bit, pool, pool, unused):
            return found
        for supply in unused:
            others = [each for each in unused if each != supply]
            for place, lot in enumerate(self.lots[supply]):
                if found := self._spend(bit, lot, pool + lot, others):
                    found.lots[supply] = place
                    return found
        self.failed.add(self._state(bit, pool, unused))
        if len(self.failed) > MOST_STATES:
            raise NotSupported("there are too many ways to try to pay that mana")
        return None

    def _state(self, bit: int, pool: list[_Unit], unused: list[int]) -> object:
        return bit, tuple(sorted(bits for bits, _ in pool)), tuple(sorted(self._kinds[n] for n in unused))

    @cached_property
    def _kinds(self) -> list[tuple[tuple[int, ...], ...]]:
        return [tuple(tuple(bits for bits, _ in lot) for lot in lots) for lots in self.lots]

    def _spend(self, bit: int, offered: list[_Unit], pool: list[_Unit], unused: list[int]) -> Match | None:
        for unit in dict.fromkeys(offered):
            if unit[0] >> bit & 1:
                left = list(pool)
                left.remove(unit)
                if found := self._pay(bit + 1, left, unused):
                    found.spent[self.symbols[bit][0]].append(unit[1])
                    return found
        return None

    def _pay_generic(self, bit: int, pool: list[_Unit], unused: list[int]) -> Match | None:
        generic = self.costs[-1][0].generic
        found = Match({}, [[] for _ in self.costs])
        pool = [unit for unit in pool if unit[0] >> bit]
        left: dict[int, tuple[int, list[_Unit]]] = {}
        for supply in unused if len(pool) < generic else ():
            useful = ([unit for unit in lot if unit[0] >> bit] for lot in self.lots[supply])
            best = max(enumerate(useful), key=lambda pair: len(pair[1]))
            if best[1]:
                left[supply] = best
        while (short := generic - len(pool)) > 0:
            if not left:
                return None
            wastes_none = (
                n for n, (_, lot) in left.items() if self.supplies[n].first_cost or len(lot) <= short
            )
            supply = next(wastes_none, next(iter(left)))
            found.lots[supply], lot = left.pop(supply)
            pool += lot
        found.spent[-1] = [mana for _, mana in sorted(pool, key=self._worth)[:generic]]
        return found
