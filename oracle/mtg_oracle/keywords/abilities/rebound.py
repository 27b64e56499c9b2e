"""Rebound: cast from your hand, it is exiled as it resolves, and may be cast for free in your next upkeep."""

from dataclasses import dataclass

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.keywords.shorthand import YOUR_UPKEEP, when
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow
from mtg_oracle.state.objects import GameObject


@dataclass(slots=True)
class Rebounding:
    applies: bool = False


def _leaving_stack(spell: GameObject) -> v.Zone | None:
    from_hand = spell.context is not None and spell.context.cast_from == "hand"
    if spell.gone or not from_hand or spell.controller is not spell.owner:
        return None
    spell.state(Rebounding).applies = True
    return "exile"


def _resolved(context: Context, card: GameObject) -> None:
    if context.source.state(Rebounding).applies and card.zone == "exile":
        follow(Context(context.game, card, context.you), [v.Delay(when(YOUR_UPKEEP, v.Cast("self")))])


REBOUND = KeywordAbility(
    name="rebound",
    rule={"2014": "702.87", "2026": "702.88"},
    granted_to=("permanent", "spell"),
    leaving_stack=_leaving_stack,
    resolved=_resolved,
)
