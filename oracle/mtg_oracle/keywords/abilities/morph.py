"""Morph: it can be cast face down for {3}, and turned up for a cost. Megamorph adds a counter."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost, SpecialAction
from mtg_oracle.keywords.shorthand import cost_of
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow

_FACE_DOWN = AlternativeCost(cost=v.Cost("{3}"), face_down=True, also_for=("morph", "megamorph"))
_TURN_UP = v.SetStatus("face_up")


def _turn_up(keyword: v.Keyword, context: Context) -> None:
    """The permanent's abilities know the X that was paid (702.37f)."""
    origin = context.source.origin
    if origin and "X" in cost_of(keyword).mana:
        origin.x = context.x
    follow(context, [_TURN_UP])


MORPH = KeywordAbility(
    name="morph",
    rule={"2003": "502.26", "2014": "702.36", "2026": "702.37"},
    form="cost with X",
    casting=_FACE_DOWN,
    special=SpecialAction(zone="battlefield", turns_face_up=True, take=_turn_up),
)
MEGAMORPH = KeywordAbility(
    name="megamorph",
    rule={"2019": "702.36b", "2026": "702.37b"},
    form="cost",
    casting=_FACE_DOWN,
    special=SpecialAction(zone="battlefield", turns_face_up=True, take=(_TURN_UP, v.PutCounters("+1/+1"))),
)
