"""Flash: it can be cast whenever an instant could."""

from mtg_oracle.cards.keywords import KeywordAbility

FLASH = KeywordAbility(
    name="flash",
    rule={"2014": "702.8"},
    named_in=("stack.casting",),
)
