"""Companion: the card that was revealed before the game can be put into its owner's hand for {3}."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import SpecialAction
from mtg_oracle.grammar.parsing.reading import Reading

_CHOSEN = v.Designation("companion")


def _read_line(_: Reading, line: str) -> list[v.Ability] | None:
    """Its condition is about the starting deck, which a position does not show."""
    return [v.Keyword("companion")] if line.startswith("Companion —") else None


COMPANION = KeywordAbility(
    name="companion",
    rule={"2026": "702.139"},
    form=None,
    read_line=_read_line,
    designations=(_CHOSEN,),
    special=SpecialAction(
        zone="sideboard",
        timing="sorcery",
        cost=v.Cost("{3}"),
        allowed=lambda context: _CHOSEN in context.source.designations,
        take=(v.Move("self", "hand"),),
    ),
)
