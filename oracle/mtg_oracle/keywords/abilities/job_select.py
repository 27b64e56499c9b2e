"""Job select: the Equipment comes with a Hero to carry it."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.keywords.shorthand import carried_by

_HERO = v.Face("Hero", "Creature - Hero", pt="1/1")

JOB_SELECT = KeywordAbility(
    name="job select",
    rule={"2026": "702.182"},
    makes_tokens=True,
    abilities=lambda _: carried_by(_HERO),
)
