"""Coins and dice (705, 706). The game asks for each outcome, as it asks for a choice."""

from mtg_oracle import vocabulary as v
from mtg_oracle.queries.possibility import always
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import handles


@handles(v.FlipCoin, possible=always)
def flip_coin(context: Context, _: v.FlipCoin) -> None:
    context.won_flip = decisions.coin(context.game, context.you, context.source)


@handles(v.RollDie, possible=always)
def roll_die(context: Context, effect: v.RollDie) -> None:
    context.rolled = decisions.die(context.game, context.you, context.source, effect.sides)
