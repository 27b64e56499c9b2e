"""Bargain: as an optional additional cost, sacrifice an artifact, an enchantment or a token."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility, Wording
from mtg_oracle.cards.ways_to_pay import AdditionalCost
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, need
from mtg_oracle.grammar.phrases import things

_SPARE = v.Filter(any=("Artifact", "Enchantment", "token"), controller="you")


def _read(r: Reading, topic: Parse) -> v.Condition:
    need(things.definite(r, topic, "object").ref == "self")
    r.mention(r.itself)
    return v.Paid("bargain")


BARGAIN = KeywordAbility(
    name="bargain",
    rule={"2026": "702.166"},
    wordings=(Wording("fact", 'definite _is "bargained"', _read),),
    casting=AdditionalCost(cost=v.Cost(sacrifice=v.Choose(_SPARE))),
)
