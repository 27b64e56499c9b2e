"""Awaken: for another cost, the spell also makes a land of yours a creature, with counters."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.keywords.paying import with_number_and_cost
from mtg_oracle.keywords.shorthand import GAINS_HASTE


def _instructions(keyword: v.Keyword, text: v.Instructions) -> v.Instructions:
    land = v.Target(len(text.targets) + 1)
    body = (v.AddTypes(("Creature", "Elemental")), v.SetSize(0, 0), GAINS_HASTE)
    return v.changed(
        text,
        effects=(*text.effects, v.PutCounters("+1/+1", keyword.amount, land), v.Apply(land, body, "forever")),
        targets=(*text.targets, v.Slot(v.Filter(("Land",), controller="you"))),
    )


AWAKEN = KeywordAbility(
    name="awaken",
    rule={"2019": "702.112", "2026": "702.113"},
    form=None,
    wordings=(with_number_and_cost("awaken"),),
    casting=AlternativeCost(instructions=_instructions),
)
