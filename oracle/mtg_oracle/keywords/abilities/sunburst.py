"""Sunburst: it enters with a counter for each colour of mana spent to cast it."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import enters_with
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates


class CreatureByNature(v.ConditionTerm, frozen=True):
    """This is a creature when effects that change its types are ignored (702.44a)."""


@evaluates(CreatureByNature)
def _is_creature(context: Context, _: CreatureByNature) -> bool:
    return "Creature" in context.source.copiable.types


def _abilities(_: v.Keyword) -> Abilities:
    colors = v.ManaSpent(colors=True)
    return (
        v.changed(enters_with("+1/+1", colors), condition=CreatureByNature()),
        v.changed(enters_with("charge", colors), condition=v.Not(CreatureByNature())),
    )


SUNBURST = KeywordAbility(
    name="sunburst",
    rule={"2014": "702.43", "2026": "702.44"},
    abilities=_abilities,
)
