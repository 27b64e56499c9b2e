"""Reinforce: pay and discard it to put +1/+1 counters on a creature."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility, Wording
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.reading import Reading, need, sure
from mtg_oracle.keywords.shorthand import CREATURES, cost_of


def _read(_: Reading, number: str, mana: str) -> list[v.Keyword]:
    need((number == "X") == ("X" in mana))
    return [v.Keyword("reinforce", v.Cost(mana), 0 if number == "X" else sure(lexicon.number(number)))]


def _abilities(keyword: v.Keyword) -> Abilities:
    cost = v.changed(cost_of(keyword), discard="self")
    grow = v.PutCounters("+1/+1", "x" if "X" in cost.mana else keyword.amount, v.Target())
    return (v.Activated((grow,), (v.Slot(CREATURES),), cost=cost, zone="hand"),)


REINFORCE = KeywordAbility(
    name="reinforce",
    rule={"2014": "702.76", "2026": "702.77"},
    form=None,
    abilities=_abilities,
    wordings=(Wording("keyword_line", '"reinforce" NUMERAL "—" SYMBOLS', _read),),
)
