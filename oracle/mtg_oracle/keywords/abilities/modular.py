"""Modular: it enters with +1/+1 counters, and may leave as many to an artifact creature."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility, Wording
from mtg_oracle.keywords.shorthand import DIES, enters_with


def _abilities(keyword: v.Keyword) -> Abilities:
    give = v.May((v.PutCounters("+1/+1", v.CountersOn("+1/+1"), v.Target()),))
    slot = v.Slot(v.Filter(("Artifact", "Creature")))
    amount = keyword.amount or v.ManaSpent(colors=True)  # with no number, sunburst sets it (702.44c)
    return (enters_with("+1/+1", amount), v.Triggered((give,), (slot,), on=(DIES,)))


MODULAR = KeywordAbility(
    name="modular",
    rule={"2014": "702.42", "2026": "702.43"},
    form="number",
    granted_to=("permanent",),
    abilities=_abilities,
    wordings=(Wording("keyword_line", '"modular — sunburst"', lambda _: [v.Keyword("modular")]),),
)
