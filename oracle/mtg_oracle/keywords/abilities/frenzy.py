"""Frenzy: it gets more power when it attacks and is not blocked."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import pump, when


def _abilities(keyword: v.Keyword) -> Abilities:
    return (when(v.On("unblocked", "self"), pump("self", keyword.amount, 0)),)


FRENZY = KeywordAbility(
    name="frenzy",
    rule={"2014": "702.67", "2026": "702.68"},
    form="number",
    granted_to=("permanent",),
    abilities=_abilities,
)
