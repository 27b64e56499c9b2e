"""Compleated: it enters with two loyalty counters fewer for each Phyrexian symbol paid with life."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.stack.costs import PaidWithLife
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates


class SymbolsPaidWithLife(v.AmountTerm, frozen=True):
    """How many Phyrexian symbols were paid with life to cast this permanent (702.150a)."""


@evaluates(SymbolsPaidWithLife)
def _symbols(context: Context, _: SymbolsPaidWithLife) -> int:
    return (context.source.origin or context).source.state(PaidWithLife).symbols


def _abilities(_: v.Keyword) -> Abilities:
    return (v.Enters(fewer=(v.Counters("loyalty", v.Times(2, SymbolsPaidWithLife())),)),)


COMPLEATED = KeywordAbility(
    name="compleated",
    rule={"2026": "702.150"},
    abilities=_abilities,
)
