"""Storm: the spell is copied for each spell cast before it this turn."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import when_cast


def _abilities(_: v.Keyword) -> Abilities:
    copies = v.CopySpell("self", v.Tally(v.On("casts"), earlier=True))
    return (when_cast(copies),)


STORM = KeywordAbility(
    name="storm",
    rule={"2014": "702.39", "2026": "702.40"},
    granted_to=("spell",),
    abilities=_abilities,
)
