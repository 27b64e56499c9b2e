"""Whether a declaration of attackers or blockers obeys enough requirements (508.1d, 509.1c)."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, product

from ..errors import NotSupported
from ..game import Game
from ..objects import Entity, GameObject

Pair = tuple[GameObject, Entity]  # a creature, and what it attacks or blocks
Requirement = frozenset[Pair]  # obeyed by any one of these
Allowed = Callable[[Sequence[Pair]], bool]

MOST_DECLARATIONS = 200_000


def obeyed(requirements: Sequence[Requirement], declaration: Sequence[Pair]) -> int:
    return sum(not requirement.isdisjoint(declaration) for requirement in requirements)


def could_obey_more(
    game: Game,
    declaration: Sequence[Pair],
    requirements: Sequence[Requirement],
    free: Sequence[Pair],
    capacity: Callable[[GameObject], int],
    allowed: Allowed,
) -> bool:
    """`free` are the pairs that cost nothing more, and `allowed` checks the restrictions on the whole."""
    reachable = [each for each in requirements if not each.isdisjoint(free)]
    target = obeyed(reachable, declaration)
    if target == len(reachable):
        return False
    options = _options(free, capacity)
    if game.edition.requirements_judged == "together":
        return _search(options, reachable, target, allowed)
    rivals = _one_change(declaration, options, game.edition.requirements_judged == "one by one")
    return any(obeyed(reachable, each) > target and allowed(each) for each in rivals)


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
    allowed: Allowed,
) -> bool:
    """Try every declaration that could still beat the target."""
    gains = {
        creature: max(obeyed(requirements, option) for option in own) for creature, own in options.items()
    }
    creatures = sorted(options, key=lambda creature: -gains[creature])
    pending: list[tuple[int, tuple[Pair, ...]]] = [(0, ())]
    for _ in range(MOST_DECLARATIONS):
        if not pending:
            return False
        decided, declaration = pending.pop()
        score = obeyed(requirements, declaration)
        if score > target and allowed(declaration):
            return True
        if decided < len(creatures) and score + sum(gains[each] for each in creatures[decided:]) > target:
            pending += (
                (decided + 1, declaration + option) for option in reversed(options[creatures[decided]])
            )
    raise NotSupported("too many ways to obey the requirements to attack or block")
