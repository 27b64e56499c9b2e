"""Start your engines: a player with no speed gets speed 1 (704.5z)."""

from mtg_oracle.cards.keywords import KeywordAbility

START_YOUR_ENGINES = KeywordAbility(
    name="start your engines",
    rule={"2026": "702.179"},
    granted_to=("permanent",),
    named_in=("turn.state_based_actions",),
)
