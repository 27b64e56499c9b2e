"""Spectacle: another cost, once an opponent has lost life this turn."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.keywords.paying import was_paid
from mtg_oracle.queries import amounts

_LOSSES = v.Tally(v.On("loses_life", player="opponents"))

SPECTACLE = KeywordAbility(
    name="spectacle",
    rule={"2019": "702.136", "2026": "702.137"},
    form="cost",
    wordings=(was_paid("spectacle"),),
    casting=AlternativeCost(allowed=lambda context, _: amounts.value(context, _LOSSES) > 0),
)
