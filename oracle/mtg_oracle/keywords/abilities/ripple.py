"""Ripple: when you cast it, you may cast for free its namesakes among the top cards of your library."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import when_cast


def _abilities(keyword: v.Keyword) -> Abilities:
    steps = (
        v.Remember(v.TopOf(count=keyword.amount)),
        v.Cast(v.Fitting("remembered", v.Filter(same_name="self"))),
        v.Move("remembered", "library", "bottom"),
    )
    return (when_cast(v.May(steps)),)


RIPPLE = KeywordAbility(
    name="ripple",
    rule={"2014": "702.59", "2026": "702.60"},
    granted_to=("spell",),
    form="number",
    abilities=_abilities,
)
