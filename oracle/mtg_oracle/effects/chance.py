"""Coins and dice (705, 706). The game asks for each outcome, as it asks for a choice."""

from mtg_oracle import vocabulary as v
from mtg_oracle.events import performing as events
from mtg_oracle.events import replacement
from mtg_oracle.queries import amounts
from mtg_oracle.queries.possibility import always
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context, Event
from mtg_oracle.state.instructions import handles

WINS_FLIP = v.KeywordEvent("wins_flip")
LOSES_FLIP = v.KeywordEvent("loses_flip")
ROLLS = v.KeywordEvent("rolls")  # amount: the result


@handles(v.FlipCoin, possible=always)
def flip_coin(context: Context, _: v.FlipCoin) -> None:
    context.won_flip = decisions.coin(context.game, context.you, context.source)
    context.flips_won += context.won_flip
    events.announce(context.game, [Event(WINS_FLIP if context.won_flip else LOSES_FLIP, player=context.you)])


@handles(v.RollDie, possible=always)
def roll_die(context: Context, effect: v.RollDie) -> None:
    """A roll that is ignored never happened (706.6)."""
    game, you = context.game, context.you
    taking = replacement.replace_one(game, Event("takes_dice", player=you, amount=1), [])
    dice = sum(each.amount for each in taking)
    natural = max(decisions.die(game, you, context.source, effect.sides) for _ in range(dice))
    context.rolled = natural + amounts.natural(context, effect.plus)
    events.announce(game, [Event(ROLLS, player=you, amount=context.rolled)])
