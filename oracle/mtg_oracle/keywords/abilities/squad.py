"""Squad: it brings a copy of itself for each time that an additional cost was paid."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.cards.ways_to_pay import AdditionalCost
from mtg_oracle.keywords.shorthand import ENTERS, when
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates


class SquadSize(v.AmountTerm, frozen=True):
    """How often this permanent's squad cost was paid (702.157a)."""


@evaluates(SquadSize)
def _size(context: Context, _: SquadSize) -> int:
    return (context.source.origin or context).costs.count("squad")


def _abilities(_: v.Keyword) -> Abilities:
    return (when(ENTERS, v.CreateToken(copy_of="self", amount=SquadSize()), condition=v.Paid("squad")),)


SQUAD = KeywordAbility(
    name="squad",
    rule={"2026": "702.157"},
    form="cost",
    abilities=_abilities,
    casting=AdditionalCost(repeats=True),
)
