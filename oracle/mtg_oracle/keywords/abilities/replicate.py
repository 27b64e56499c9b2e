"""Replicate: the spell is copied once for each time that an additional cost was paid."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.cards.ways_to_pay import AdditionalCost
from mtg_oracle.keywords.shorthand import when_cast
from mtg_oracle.keywords.wordings import only_once
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates


class TimesReplicated(v.AmountTerm, frozen=True):
    """How often this spell's replicate cost was paid (702.56a)."""


@evaluates(TimesReplicated)
def _times(context: Context, _: TimesReplicated) -> int:
    return (context.source.origin or context).costs.count("replicate")


def _abilities(_: v.Keyword) -> Abilities:
    return (when_cast(v.CopySpell("self", TimesReplicated()), condition=v.Paid("replicate")),)


REPLICATE = KeywordAbility(
    name="replicate",
    rule={"2014": "702.55", "2026": "702.56"},
    granted_to=("spell",),
    form="cost",
    complete_face=only_once("replicate"),
    abilities=_abilities,
    casting=AdditionalCost(repeats=True),
)
