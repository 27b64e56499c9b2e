"""Craft: it is exiled with materials from the battlefield or the graveyard, and returns transformed."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility, Wording
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, need, sure
from mtg_oracle.grammar.phrases import descriptions
from mtg_oracle.keywords.shorthand import cost_of


def _read(r: Reading, count: str | None, kind: Parse, mana: str) -> list[v.Keyword]:
    described = descriptions.describe(r, kind)
    materials = descriptions.filter_of(described)
    need(materials == v.Filter(materials.all) and "card" not in described.nouns and "X" not in mana)
    return [v.Keyword("craft", v.Cost(mana), sure(lexicon.number(count)) if count else 1, materials)]


def _abilities(keyword: v.Keyword) -> Abilities:
    """A bare type means a permanent of yours or a card in your graveyard (702.167b)."""
    kind = keyword.quality or v.Filter()
    either = (v.changed(kind, controller="you", but="self"), v.changed(kind, zone="graveyard", owner="you"))
    materials = v.Choose(v.Filter(either=either), keyword.amount)
    cost = v.changed(cost_of(keyword), exile="self", exile_too=materials)
    back = v.Move("self", "battlefield", controller="owner", transformed=True)
    return (v.Activated((back,), cost=cost, sorcery=True),)


CRAFT = KeywordAbility(
    name="craft",
    rule={"2026": "702.167"},
    form=None,
    wordings=(Wording("keyword_line", '"craft with" [NUMERAL] description SYMBOLS', _read),),
    abilities=_abilities,
)
