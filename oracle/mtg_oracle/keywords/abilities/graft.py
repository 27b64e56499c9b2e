"""Graft: it enters with +1/+1 counters, and may move one onto each other creature that enters."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import CREATURES, ENTERS, enters_with, has_counter, when


def _abilities(keyword: v.Keyword) -> Abilities:
    # Nothing is taken off unless it can be put on (122.5).
    move = v.May((v.PutCounters("+1/+1", on="subject"), v.If("done", (v.RemoveCounters("+1/+1"),))))
    another_enters = v.changed(ENTERS, subject=v.changed(CREATURES, but="self"))
    return (
        enters_with("+1/+1", keyword.amount),
        when(another_enters, move, condition=v.AllOf(("present", has_counter("+1/+1")))),
    )


GRAFT = KeywordAbility(
    name="graft",
    rule={"2014": "702.57", "2026": "702.58"},
    form="number",
    abilities=_abilities,
)
