"""Boast: an ability to be activated once a turn, if the creature has attacked."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.labels import is_ability_of, is_activated, labelled, whenever_you_activate

_ATTACKED = v.Is("self", v.Filter(("attacked this turn",)))


def _abilities(keyword: v.Keyword) -> Abilities:
    return tuple(
        v.changed(
            each, per_turn=1, condition=v.AllOf((_ATTACKED, each.condition)) if each.condition else _ATTACKED
        )
        for each in keyword.abilities
        if isinstance(each, v.Activated)
    )


BOAST = KeywordAbility(
    name="boast",
    rule={"2026": "702.142"},
    form=None,
    read_line=labelled("boast", is_activated),
    abilities=_abilities,
    wordings=(whenever_you_activate("boast"),),
    qualities=is_ability_of("boast"),
)
