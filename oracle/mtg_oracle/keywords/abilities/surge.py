"""Surge: another cost, once you or a teammate have cast a spell this turn."""

from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.keywords.paying import was_paid
from mtg_oracle.state.context import Context
from mtg_oracle.state.objects import GameObject


def _allowed(context: Context, _: GameObject) -> bool:
    casters = (event.player for event in context.game.turn.history if event.kind == "casts")
    return any(each and not context.you.opposes(each) for each in casters)


SURGE = KeywordAbility(
    name="surge",
    rule={"2019": "702.116", "2026": "702.117"},
    form="cost with X",
    wordings=(was_paid("surge"),),
    casting=AlternativeCost(allowed=_allowed),
)
