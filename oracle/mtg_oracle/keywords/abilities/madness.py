"""Madness: it is discarded into exile, and may then be cast for another cost."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility


def _abilities(_: v.Keyword) -> Abilities:
    offer = v.Triggered(
        (v.Cast("subject", paying="madness"), v.If(v.Not("done"), (v.Move("subject", "graveyard"),)))
    )
    return (v.Replace(v.On("discards", "self"), to="exile", effects=(v.Delay(offer),), zone="hand"),)


MADNESS = KeywordAbility(
    name="madness",
    rule={"2003": "502.24", "2014": "702.34", "2026": "702.35"},
    form="cost",
    abilities=_abilities,
)
