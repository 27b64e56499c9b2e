"""Madness: it is discarded into exile, and may then be cast for another cost."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.keywords.wordings import cost_was_paid
from mtg_oracle.state.objects import GameObject


def _abilities(_: v.Keyword) -> Abilities:
    offer = v.Triggered(
        (v.Cast("subject", paying="madness"), v.If(v.Not("done"), (v.Move("subject", "graveyard"),)))
    )
    return (v.Replace(v.On("discards", "self"), to="exile", effects=(v.Delay(offer),), zone="hand"),)


def _declined(card: GameObject) -> None:
    """What discarded it can still find it in the graveyard (400.7k)."""
    card.designations |= {"declined madness"}


MADNESS = KeywordAbility(
    name="madness",
    rule={"2003": "502.24", "2014": "702.34", "2026": "702.35"},
    form="cost with X",
    wordings=(cost_was_paid("madness"),),
    abilities=_abilities,
    casting=AlternativeCost(only_by_effect=True, declined=_declined),
)
