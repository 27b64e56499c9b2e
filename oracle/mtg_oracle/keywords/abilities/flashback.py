"""Flashback: it can be cast from the graveyard for another cost, and is then exiled."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility, Wording
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.grammar.parsing.reading import Changing, Item, Reading, Thing, need, uses
from mtg_oracle.keywords.shorthand import own_mana_cost
from mtg_oracle.state.context import Context


def _cost(keyword: v.Keyword, context: Context) -> v.Cost:
    """One that an effect grants may cost the card's mana cost."""
    return keyword.cost or own_mana_cost(context)


def _read_granted(r: Reading, cards: Thing) -> list[Item]:
    need(cards.zone == "graveyard")
    gains = v.Grant(abilities=(v.Keyword("flashback"),))
    return r.acted_on(cards, [Changing(cards.ref, (gains,))])


def _read_cost(r: Reading) -> list[Item]:
    """It says what the keyword with no cost means already."""
    need(uses(r.so_far, v.Keyword("flashback")))
    return []


FLASHBACK = KeywordAbility(
    name="flashback",
    rule={"2003": "502.22", "2014": "702.33", "2026": "702.34"},
    form="cost with X",
    wordings=(
        Wording("predicate", '("gain" | "have") "flashback"', _read_granted),
        Wording("deed", '"the flashback cost is equal to" ("its" | "that card \'s") "mana cost"', _read_cost),
    ),
    casting=AlternativeCost(cost=_cost, zone="graveyard", leaves_stack_for="exile"),
)
