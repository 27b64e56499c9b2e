"""Cycling: pay and discard it to draw a card. Typecycling searches for a card of a type instead."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility, Wording
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, sure
from mtg_oracle.grammar.phrases import descriptions
from mtg_oracle.keywords.shorthand import cost_of


def _read_typecycling(_: Reading, adjective: str | None, word: str, mana: str) -> list[v.Keyword]:
    card = v.Filter((sure(lexicon.cycled_type(word.lower())),))
    card = descriptions.qualified(card, Parse("group", [adjective])) if adjective else card
    return [v.Keyword("cycling", v.Cost(mana), quality=card)]


def _abilities(keyword: v.Keyword) -> Abilities:
    effects: tuple[v.Effect, ...] = (v.Draw(),)
    if keyword.quality:
        effects = (v.Search(keyword.quality), v.Move("result", "hand"), v.Shuffle())
    cost = v.changed(cost_of(keyword), discard="self")
    return (v.Activated(effects, cost=cost, zone="hand", cycling=True),)


CYCLING = KeywordAbility(
    name="cycling",
    rule={"2003": "502.18", "2014": "702.28", "2026": "702.29"},
    form="cost with X",
    abilities=_abilities,
    wordings=(Wording("keyword", "[ADJECTIVE] TYPECYCLING SYMBOLS", _read_typecycling),),
)
