"""Sneak: after blocks, it can be cast for another cost in place of an unblocked attacker."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.combat import attackers
from mtg_oracle.keywords.paying import was_paid
from mtg_oracle.keywords.shorthand import YOUR_CREATURES, cost_of
from mtg_oracle.queries import references
from mtg_oracle.state.context import Context
from mtg_oracle.state.objects import GameObject


def _cost(keyword: v.Keyword, _: Context) -> v.Cost:
    return v.changed(
        cost_of(keyword), bounce=v.Choose(v.changed(YOUR_CREATURES, all=("Creature", "unblocked")))
    )


def _allowed(context: Context, _: GameObject) -> bool:
    return context.game.active is context.you and context.game.turn.step == "declare_blockers"


def _abilities(_: v.Keyword) -> Abilities:
    return (v.Enters(tapped=True, condition=v.Paid("sneak")),)


def _resolved(context: Context, permanent: GameObject) -> None:
    """It attacks what the creature that was returned did (702.190b)."""
    if "sneak" in context.costs and permanent.is_permanent:
        attackers.enter_attacking(context.game, [permanent], references.objects(context, "paid"))


SNEAK = KeywordAbility(
    name="sneak",
    rule={"2026": "702.190"},
    form="cost",
    wordings=(was_paid("sneak"),),
    abilities=_abilities,
    resolved=_resolved,
    casting=AlternativeCost(cost=_cost, allowed=_allowed, as_instant=True),
)
