"""Freerunning: another cost, once an Assassin or commander of yours has hit a player this turn."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.keywords.paying import was_paid
from mtg_oracle.queries import amounts

_RUNNERS = v.Filter(("Creature",), ("Assassin", "commander"), controller="you")
_HITS = v.Tally(v.On("damage", _RUNNERS, "players", combat=True))

FREERUNNING = KeywordAbility(
    name="freerunning",
    rule={"2026": "702.173"},
    form="cost with X",
    wordings=(was_paid("freerunning"),),
    casting=AlternativeCost(allowed=lambda context, _: amounts.value(context, _HITS) > 0),
)
