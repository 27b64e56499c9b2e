"""Amplify: it enters with +1/+1 counters for each card of its creature types revealed from hand."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import enters_with


def _abilities(keyword: v.Keyword) -> Abilities:
    kin = v.Filter(zone="hand", owner="you", shares_creature_type="self")
    grown = enters_with("+1/+1", v.Times(keyword.amount, "result_amount"))
    return (v.changed(grown, effects=(v.Remember(v.Choose(kin, any_number=True)),)),)


AMPLIFY = KeywordAbility(
    name="amplify",
    rule={"2003": "502.27", "2014": "702.37", "2026": "702.38"},
    form="number",
    abilities=_abilities,
)
