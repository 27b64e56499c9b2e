"""Assist: another player may pay some of its generic mana."""

from dataclasses import dataclass

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AdditionalCost
from mtg_oracle.errors import Illegal, NotSupported
from mtg_oracle.queries import statics
from mtg_oracle.stack import costs
from mtg_oracle.stack.mana_matching import Purpose
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context
from mtg_oracle.state.objects import GameObject
from mtg_oracle.vocabulary.mana import ManaCost


@dataclass(slots=True)
class _Assistance:
    share: "costs.TotalCost | None" = None


def _ask(context: Context) -> ManaCost:
    """The caster picks the player, who says how much (702.132a)."""
    game, spell = context.game, context.source
    if statics.ruled(game, "costs_more", spell) or statics.ruled(game, "costs_less", spell):
        raise NotSupported("a spell whose cost is changed is cast with assistance")
    others = [each for each in game.in_turn_order() if each is not context.you]
    (helper,) = decisions.pick(game, context.you, spell, others, 1, 1)
    amount = decisions.number(game, helper, spell)
    if amount > costs.mana_of(context, [v.Cost(spell.now.mana_cost)]).generic:
        raise Illegal("only its generic mana can be paid by another player")
    share = costs.TotalCost(
        Context(game, spell, helper), helper, (), ManaCost(amount), Purpose("spells", spell)
    )
    costs.prepare(share)
    spell.state(_Assistance).share = share
    return share.mana


def _pay(spell: GameObject) -> None:
    share = spell.state(_Assistance).share
    assert share and spell.context
    costs.pay(share)
    spell.context.mana_spent = [*spell.context.mana_spent, *share.context.mana_spent]


ASSIST = KeywordAbility(
    name="assist",
    rule={"2019": "702.131", "2026": "702.132"},
    casting=AdditionalCost(reduction=_ask, cast=_pay),
)
