"""Evolve: it gets a +1/+1 counter when a bigger creature of yours enters."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.occurring import whenever_it
from mtg_oracle.keywords.shorthand import CREATURES, YOUR_CREATURES, when

_EVOLVES = v.KeywordEvent("evolves")


def _abilities(_: v.Keyword) -> Abilities:
    stats: tuple[v.StatName, ...] = ("power", "toughness")
    bigger = v.AnyOf(tuple(v.Compare(v.Stat(stat, "subject"), ">", v.Stat(stat)) for stat in stats))
    comparable = v.AllOf((v.Is("self", CREATURES), v.Is("subject", CREATURES)))  # 702.100c
    on = v.On("moves", YOUR_CREATURES, destination="battlefield")
    evolve = (v.PutCounters("+1/+1"), v.If("done", (v.Announce(_EVOLVES),)))
    return (when(on, *evolve, condition=v.AllOf((comparable, bigger))),)


EVOLVE = KeywordAbility(
    name="evolve",
    rule={"2014": "702.99", "2026": "702.100"},
    granted_to=("permanent",),
    abilities=_abilities,
    wordings=(whenever_it("evolve", _EVOLVES),),
    events={_EVOLVES: "{subject} evolves"},
)
