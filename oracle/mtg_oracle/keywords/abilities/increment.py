"""Increment: it gets a +1/+1 counter when you spend more on a spell than its power or its toughness."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import CREATURES, when


def _abilities(_: v.Keyword) -> Abilities:
    stats: tuple[v.StatName, ...] = ("power", "toughness")
    dearer = v.AnyOf(tuple(v.Compare(v.ManaSpent(of="subject"), ">", v.Stat(stat)) for stat in stats))
    return (
        when(
            v.On("casts", player="you"),
            v.PutCounters("+1/+1"),
            condition=v.AllOf((v.Is("self", CREATURES), dearer)),
        ),
    )


INCREMENT = KeywordAbility(
    name="increment",
    rule={"2026": "702.191"},
    granted_to=("permanent",),
    abilities=_abilities,
)
