"""Triple: add to a number twice as much as it is."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Changing,
    Item,
    Reading,
    wording,
)
from mtg_oracle.grammar.phrases import things


def _read(r: Reading, whose: Parse, what: Parse) -> list[Item]:
    """A negative number goes further down (701.11c)."""
    creature = r.mention(things.holder(r, whose))
    toughness = v.Times(2, v.Stat("toughness", "affected")) if "toughness" in wording(what) else 0
    boost = v.Modify(v.Times(2, v.Stat("power", "affected")), toughness, doubling=True)
    return [Changing(creature.ref, (boost,), static=False)]


TRIPLE = KeywordAction(
    name="triple",
    rule={"2026": "701.11"},
    terms=(v.Apply,),
    wordings=(Wording("deed", '"triple" owning doubled', _read),),
)
