"""Haste: it can attack and use {T} at once (302.6)."""

from mtg_oracle.cards.keywords import KeywordAbility, Wording
from mtg_oracle.grammar.parsing.reading import Item, Reading, Thing
from mtg_oracle.grammar.phrases.rules import ruling


def _read_pretence(_: Reading, subject: Thing) -> list[Item]:
    return [ruling("attacks_as_if_hasty", subject)]


HASTE = KeywordAbility(
    name="haste",
    rule={"2000": "502.5", "2014": "702.10"},
    granted_to=("permanent",),
    named_in=("stack.cost_parts",),
    wordings=(Wording("predicate", '"can attack as though it had haste"', _read_pretence),),
)
