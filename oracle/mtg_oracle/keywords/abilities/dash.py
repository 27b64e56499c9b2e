"""Dash: for another cost it has haste, and returns to hand at the next end step."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.keywords.shorthand import END_STEP, GAINS_HASTE, when
from mtg_oracle.state.context import Context, ResolvedEffect
from mtg_oracle.state.objects import GameObject

_RETURNS = when(END_STEP, v.Move("self", "hand"))


def _abilities(_: v.Keyword) -> Abilities:
    return (v.Continuous("self", (GAINS_HASTE,), condition=v.Paid("dash")),)


def _resolved(context: Context, permanent: GameObject) -> None:
    if "dash" in context.costs and permanent.is_permanent:
        game = context.game
        delayed = Context(game, permanent, context.you)
        game.lasting.append(
            ResolvedEffect(delayed, "forever", game.tick(), game.turn.number, ability=_RETURNS, once=True)
        )


DASH = KeywordAbility(
    name="dash",
    rule={"2019": "702.108", "2026": "702.109"},
    form="cost",
    abilities=_abilities,
    resolved=_resolved,
    casting=AlternativeCost(),
)
