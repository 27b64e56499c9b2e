"""Miracle: revealed as the turn's first card drawn, it may be cast for another cost."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates


class RevealedAsDrawn(v.ConditionTerm, frozen=True):
    """You reveal this card as you draw it (702.94a)."""


@evaluates(RevealedAsDrawn)
def _reveals(context: Context, _: RevealedAsDrawn) -> bool:
    return decisions.may(context.game, context.you, context.source)


def _abilities(_: v.Keyword) -> Abilities:
    first = v.Compare(v.Tally(v.On("draws", player="you"), earlier=True), "=", 0)
    offer = (v.Cast("self", paying="miracle"),)
    return (
        v.Triggered(
            offer, on=(v.On("draws", "self"),), provided=v.AllOf((first, RevealedAsDrawn())), zone="hand"
        ),
    )


MIRACLE = KeywordAbility(
    name="miracle",
    rule={"2014": "702.93", "2026": "702.94"},
    form="cost with X",
    abilities=_abilities,
    casting=AlternativeCost(only_by_effect=True),
)
