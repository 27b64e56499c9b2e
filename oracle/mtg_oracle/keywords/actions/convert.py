"""Convert: another word for transforming a permanent."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Item,
    Reading,
)
from mtg_oracle.grammar.phrases import things


def _read(r: Reading, what: Parse) -> list[Item]:
    found = things.permanent(r, what)
    return r.acted_on(found, [v.SetStatus("transformed", found.ref)])


CONVERT = KeywordAction(
    name="convert",
    rule={"2026": "701.28"},
    terms=(v.SetStatus,),
    wordings=(Wording("deed", '"convert" thing', _read),),
)
