"""Unleash: it may enter with a +1/+1 counter, and cannot block while it has one."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import enters_with, has_counter


def _abilities(_: v.Keyword) -> Abilities:
    return (
        v.changed(enters_with("+1/+1", 1), optional=True),
        v.Rule("cant_block", condition=has_counter("+1/+1")),
    )


UNLEASH = KeywordAbility(
    name="unleash",
    rule={"2014": "702.97", "2026": "702.98"},
    granted_to=("permanent",),
    abilities=_abilities,
)
