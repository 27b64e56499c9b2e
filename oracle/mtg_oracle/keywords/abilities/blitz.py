"""Blitz: for another cost it has haste, draws a card when it dies, and is sacrificed at the next end step."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.keywords.paying import at_next_end_step
from mtg_oracle.keywords.shorthand import DIES, SACRIFICE_IT, when


def _abilities(_: v.Keyword) -> Abilities:
    gains = v.Grant(("haste",), (when(DIES, v.Draw()),))
    return (v.Continuous("self", (gains,), condition=v.Paid("blitz")),)


BLITZ = KeywordAbility(
    name="blitz",
    rule={"2026": "702.152"},
    form="cost",
    abilities=_abilities,
    resolved=at_next_end_step("blitz", SACRIFICE_IT),
    casting=AlternativeCost(),
)
