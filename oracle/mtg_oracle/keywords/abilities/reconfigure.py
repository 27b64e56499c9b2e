"""Reconfigure: an Equipment that can attach and unattach itself, and is a creature only while loose."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import YOUR_CREATURES, attaches_to, cost_of

_ATTACHED = v.Exists("host")


def _abilities(keyword: v.Keyword) -> Abilities:
    wearer = v.changed(YOUR_CREATURES, but="self")
    return (
        *attaches_to(v.changed(keyword, quality=wearer), "Creature"),
        v.Activated((v.Attach(None),), cost=cost_of(keyword), sorcery=True, condition=_ATTACHED),
        v.Continuous("self", (v.RemoveTypes(("Creature",)),), condition=v.Exists(v.Filter(among="host"))),
    )


RECONFIGURE = KeywordAbility(
    name="reconfigure",
    rule={"2026": "702.151"},
    form="cost",
    abilities=_abilities,
    named_in=("events.attachment",),
)
