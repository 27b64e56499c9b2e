"""Indestructible: it cannot be destroyed, even by lethal damage."""

from mtg_oracle.cards.keywords import KeywordAbility

INDESTRUCTIBLE = KeywordAbility(
    name="indestructible",
    rule={"2014": "702.12"},
    granted_to=("permanent",),
    named_in=("events.zones", "turn.state_based_actions"),
)
