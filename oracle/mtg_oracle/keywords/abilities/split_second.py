"""Split second: while it is on the stack, nothing can be cast, and only mana abilities activated."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility

_ANYWHERE = v.Filter(either=(v.Filter(), v.Filter(zone="hand"), v.Filter(zone="graveyard")))


def _abilities(_: v.Keyword) -> Abilities:
    return (
        v.Rule("cant_be_cast", v.Filter(but="self"), zone="stack"),
        v.Rule("cant_activate", _ANYWHERE, word="nonmana", zone="stack"),
    )


SPLIT_SECOND = KeywordAbility(
    name="split second",
    rule={"2014": "702.60", "2026": "702.61"},
    granted_to=("spell",),
    abilities=_abilities,
)
