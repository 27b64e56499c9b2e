"""Whether a declaration of attackers or blockers obeys enough requirements (508.1d, 509.1c)."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, combinations, product

from mtg_oracle.errors import NotSupported
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Entity, GameObject

Pair = tuple[GameObject, Entity]  # a creature, and what it attacks or blocks
Requirement = frozenset[Pair]  # obeyed by any one of these

MOST_DECLARATIONS = 35_000  # tried in one search
MOST_DECLARED = 500_000  # attackers or blockers in all of those


@dataclass(frozen=True, slots=True)
class Limits:
    """The restrictions on a declaration as a whole."""

    too_few: Callable[[Sequence[Pair]], bool]
    too_many: Callable[[Sequence[Pair]], bool]  # and so has any declaration that adds to it

    def allow(self, declaration: Sequence[Pair]) -> bool:
        return not (self.too_many(declaration) or self.too_few(declaration))


def obeyed(requirements: Sequence[Requirement], declaration: Sequence[Pair]) -> int:
    return sum(not requirement.isdisjoint(declaration) for requirement in requirements)


def could_obey_more(
    game: Game,
    declaration: Sequence[Pair],
    requirements: Sequence[Requirement],
    free: Sequence[Pair],
    capacity: Callable[[GameObject], int],
    limits: Limits,
) -> bool:
    """`free` are the pairs that cost nothing more."""
    reachable = [each for each in requirements if not each.isdisjoint(free)]
    target = obeyed(reachable, declaration)
    if target == len(reachable):
        return False
    options = _options(free, capacity)
    if game.edition.requirements_judged == "together":
        return _search(options, reachable, target, limits)
    rivals = _one_change(declaration, options, game.edition.requirements_judged == "one by one")
    return any(obeyed(reachable, each) > target and limits.allow(each) for each in rivals)


def _options(
    free: Sequence[Pair], capacity: Callable[[GameObject], int]
) -> dict[GameObject, list[tuple[Pair, ...]]]:
    """All that each creature could do, the most first."""
    pairs: dict[GameObject, list[Pair]] = {}
    for pair in free:
        pairs.setdefault(pair[0], []).append(pair)
    return {
        creature: [
            each
            for size in range(min(capacity(creature), len(own)), -1, -1)
            for each in combinations(own, size)
        ]
        for creature, own in pairs.items()
    }


def _one_change(
    declaration: Sequence[Pair], options: dict[GameObject, list[tuple[Pair, ...]]], may_displace: bool
) -> Iterator[list[Pair]]:
    displaced = [None, *(creature for creature, _ in declaration if may_displace)]
    for (creature, own), dropped in product(options.items(), displaced):
        others = [pair for pair in declaration if pair[0] not in (creature, dropped)]
        yield from ([*others, *option] for option in own)


def _search(
    options: dict[GameObject, list[tuple[Pair, ...]]],
    requirements: Sequence[Requirement],
    target: int,
    limits: Limits,
) -> bool:
    """Try every declaration that could still beat the target."""
    ranked = ([(option, _as_bits(requirements, option)) for option in own] for own in options.values())
    choices = sorted(ranked, key=_most_obeyed, reverse=True)
    to_gain = list(accumulate(map(_most_obeyed, reversed(choices))))[::-1]  # from each creature on
    pending: list[tuple[int, tuple[Pair, ...], int, bool]] = [(0, (), 0, False)]
    tried = declared = 0
    while tried < MOST_DECLARATIONS and declared < MOST_DECLARED:
        if not pending:
            return False
        decided, declaration, bits, is_new = pending.pop()
        score = bits.bit_count()
        if is_new:
            tried, declared = tried + 1, declared + len(declaration)
            if limits.too_many(declaration):
                continue
            if score > target and not limits.too_few(declaration):
                return True
        if decided < len(choices) and score + to_gain[decided] > target:
            for option, more in reversed(choices[decided]):
                pending.append((decided + 1, declaration + option, bits | more, bool(option)))
    raise NotSupported("too many ways to obey the requirements to attack or block")


def _as_bits(requirements: Sequence[Requirement], option: Sequence[Pair]) -> int:
    """The requirements that it obeys, a bit for each."""
    return sum(1 << place for place, each in enumerate(requirements) if not each.isdisjoint(option))


def _most_obeyed(choice: Sequence[tuple[object, int]]) -> int:
    return max(bits.bit_count() for _, bits in choice)
