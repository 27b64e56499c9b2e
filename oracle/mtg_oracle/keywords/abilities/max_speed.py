"""Max speed: an ability that its object has only while your speed is 4."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.grammar.phrases import conditions
from mtg_oracle.keywords.labels import can_be_withheld, labelled, only_while


def _abilities(keyword: v.Keyword) -> Abilities:
    return tuple(only_while(conditions.MAX_SPEED, each) for each in keyword.abilities)


MAX_SPEED = KeywordAbility(
    name="max speed",
    rule={"2026": "702.178"},
    form=None,
    read_line=labelled("max speed", can_be_withheld),
    abilities=_abilities,
)
