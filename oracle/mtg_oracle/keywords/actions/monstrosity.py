"""Monstrosity: unless it is monstrous, it gets +1/+1 counters and becomes so."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading
from mtg_oracle.grammar.phrases import amounts as amount_phrases

_MONSTROUS = v.Designation("monstrous")


def _read(r: Reading, count: Parse) -> list[Item]:
    grow = (v.PutCounters("+1/+1", amount_phrases.amount(r, count)), v.SetStatus(_MONSTROUS))
    return [v.If(v.Is("self", v.Filter(none=(_MONSTROUS,))), grow)]


MONSTROSITY = KeywordAction(
    name="monstrosity",
    rule={"2014": "701.28", "2019": "701.30", "2026": "701.37"},
    wordings=(Wording("deed", '"monstrosity" count', _read),),
    designations=(_MONSTROUS,),
    terms=(v.SetStatus,),
)
