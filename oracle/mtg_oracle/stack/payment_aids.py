"""Objects that pay in place of mana, once the total cost is known (601.2h)."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.ways_to_pay import PaymentAid
from mtg_oracle.errors import NotSupported
from mtg_oracle.stack import cost_parts, mana_abilities
from mtg_oracle.stack.cost_parts import InObjects
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context
from mtg_oracle.state.objects import GameObject, Player
from mtg_oracle.vocabulary.mana import ManaCost, letters

MOST_SELECTIONS = 256

Helpers = dict[GameObject, PaymentAid]

_PARTS = {"tapping": cost_parts.TAP, "exiling": cost_parts.EXILE}


def able(context: Context, payer: Player, aids: Sequence[PaymentAid], casting: GameObject | None) -> Helpers:
    """All that could help. What could in two ways does so in the one that pays for more."""
    return {
        each: aid
        for aid in sorted(aids, key=lambda aid: aid.colored)
        for each in _PARTS[aid.by].candidates(context, payer, v.Choose(aid.fits))
        if each is not casting
    }


def ask(context: Context, payer: Player, helpers: Helpers) -> Helpers:
    picked = decisions.pick(context.game, payer, context.source, list(helpers), 0, len(helpers))
    return {each: helpers[each] for each in picked}


def selections(helpers: Helpers, named: Sequence[GameObject] | None) -> Iterator[Helpers]:
    """What is named to pay helps if it can. What has a mana ability may have been named for that instead."""
    if named is None:
        yield helpers
        return
    helping = [each for each in named if each in helpers]
    either = [each for each in helping if makes_mana(each)]
    for count in range(len(either) + 1):
        if comb(len(either), count) > MOST_SELECTIONS:
            raise NotSupported("too many of the objects named to pay could either help or make mana")
        for for_mana in combinations(either, count):
            yield {each: helpers[each] for each in helping if each not in for_mana}


def makes_mana(member: GameObject) -> bool:
    return any(
        mana_abilities.is_mana_ability(member.game, each.ability) for each in member.now.abilities.activated
    )


def remainders(cost: ManaCost, helpers: Helpers) -> list[ManaCost]:
    """What can be left of a cost when each of them has paid for one mana of it."""
    left = [ManaCost(cost.generic, 0, tuple(sorted(cost.symbols)))]
    for helper, aid in helpers.items():
        types = {letters(color) for color in helper.now.colors} if aid.colored else set()
        left = list(dict.fromkeys(after for each in left for after in _less_one(each, types)))
    return left


def _less_one(cost: ManaCost, types: set[str]) -> Iterator[ManaCost]:
    for place, symbol in enumerate(cost.symbols):
        if types.intersection(symbol):
            yield ManaCost(cost.generic, 0, cost.symbols[:place] + cost.symbols[place + 1 :])
    if cost.generic:
        yield ManaCost(cost.generic - 1, 0, cost.symbols)


def as_objects(helpers: Helpers) -> list[tuple[InObjects, Sequence[GameObject]]]:
    return [(_PARTS[aid.by], [each]) for each, aid in helpers.items()]
