"""Enchant: what an Aura can target and be attached to (303.4)."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, need
from mtg_oracle.grammar.phrases import descriptions


def _read(r: Reading, description: Parse) -> list[v.Keyword]:
    host = descriptions.describe(r, description)
    need(host.zone == "battlefield")
    return [v.Keyword("enchant", quality=descriptions.filter_of(host))]


ENCHANT = KeywordAbility(
    name="enchant",
    rule={"2014": "702.5"},
    form=None,
    granted_to=("permanent",),
    wordings=(Wording("keyword_line", '"enchant" description', _read),),
    named_in=("stack.casting", "events.attachment"),
)
