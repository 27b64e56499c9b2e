"""Melee: when it attacks, it gets +1/+1 for each opponent that you attacked."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import ATTACKS, pump, when
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates
from mtg_oracle.state.objects import Player


class OpponentsAttacked(v.AmountTerm, frozen=True):
    """How many opponents you attacked with a creature this combat (702.121a)."""


@evaluates(OpponentsAttacked)
def _count(context: Context, _: OpponentsAttacked) -> int:
    attacked: set[Player] = set()
    for event in reversed(context.game.turn.history):
        if event.kind == "step" and event.step == "begin_combat":
            break
        if event.kind == "attacks" and event.player is context.you and isinstance(event.other, Player):
            attacked.add(event.other)
    return len(attacked)


def _abilities(_: v.Keyword) -> Abilities:
    return (when(ATTACKS, pump("self", OpponentsAttacked(), OpponentsAttacked())),)


MELEE = KeywordAbility(
    name="melee",
    rule={"2019": "702.120", "2026": "702.121"},
    granted_to=("permanent",),
    abilities=_abilities,
)
