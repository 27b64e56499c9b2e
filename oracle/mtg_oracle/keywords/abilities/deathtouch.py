"""Deathtouch: any damage from it is lethal. Assigning damage (702.2c) and 704.5h name it."""

from mtg_oracle.cards.keywords import KeywordAbility

DEATHTOUCH = KeywordAbility(
    name="deathtouch",
    rule={"2014": "702.2"},
    granted_to=("permanent", "spell"),
    named_in=("combat.assignment", "events.damage"),
)
