"""Evolve: it gets a +1/+1 counter when a bigger creature of yours enters."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import YOUR_CREATURES, when


def _abilities(_: v.Keyword) -> Abilities:
    stats: tuple[v.StatName, ...] = ("power", "toughness")
    bigger = v.AnyOf(tuple(v.Compare(v.Stat(stat, "subject"), ">", v.Stat(stat)) for stat in stats))
    on = v.On("moves", YOUR_CREATURES, destination="battlefield")
    return (when(on, v.PutCounters("+1/+1"), condition=bigger),)


EVOLVE = KeywordAbility(
    name="evolve",
    rule={"2014": "702.99", "2026": "702.100"},
    granted_to=("permanent",),
    abilities=_abilities,
)
