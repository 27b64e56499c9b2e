"""Equip: for a cost, as a sorcery, attach it to a creature of yours."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, need
from mtg_oracle.grammar.phrases import descriptions
from mtg_oracle.keywords.shorthand import attaches_to


def _read_narrowed(r: Reading, kinds: Parse, mana: str) -> list[v.Keyword]:
    wearer = descriptions.filter_of(descriptions.describe(r, kinds))
    need(not {"Planeswalker", "commander"} & set(wearer.all))
    fits = descriptions.narrowed(wearer, all=("Creature",) * ("Creature" not in wearer.all), controller="you")
    return [v.Keyword("equip", v.Cost(mana), quality=fits)]


def _abilities(keyword: v.Keyword) -> Abilities:
    return attaches_to(keyword, "Creature")


EQUIP = KeywordAbility(
    name="equip",
    rule={"2014": "702.6"},
    form="cost",
    granted_to=("permanent",),
    abilities=_abilities,
    wordings=(Wording("keyword_line", '"equip" kinds SYMBOLS', _read_narrowed),),
)
