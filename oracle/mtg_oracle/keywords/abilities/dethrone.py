"""Dethrone: it gets a +1/+1 counter when it attacks a player with the most life."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility


def _abilities(_: v.Keyword) -> Abilities:
    leads = v.Compare(v.Stat("life", "other"), ">=", v.Stat("life", "players", greatest=True))
    return (v.Triggered((v.PutCounters("+1/+1"),), on=(v.On("attacks", "self", "players"),), provided=leads),)


DETHRONE = KeywordAbility(
    name="dethrone",
    rule={"2019": "702.104", "2026": "702.105"},
    granted_to=("permanent",),
    abilities=_abilities,
)
