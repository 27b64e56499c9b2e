"""Fateseal: scry an opponent's library."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Item,
    Reading,
)
from mtg_oracle.grammar.phrases import amounts as amount_phrases
from mtg_oracle.queries import amounts
from mtg_oracle.queries.possibility import always
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import handles


class Fateseal(v.Effect, frozen=True):
    """Fateseal (701.29)."""

    amount: v.Amount  # how many cards


@handles(Fateseal, possible=always)
def _fateseal(context: Context, effect: Fateseal) -> None:
    game, you, source = context.game, context.you, context.source
    for opponent in decisions.pick(game, you, source, game.opponents(you), 1, 1):
        seen = opponent.library[: amounts.natural(context, effect.amount)]
        away = decisions.pick(game, you, source, seen, 0, len(seen))
        kept = decisions.order(
            game, you, [card for card in seen if card not in away], lambda card: card, may_stay=True
        )
        opponent.library[:] = [*kept, *opponent.library[len(seen) :], *away]
    game.touch()


def _read(r: Reading, count: Parse) -> list[Item]:
    return [Fateseal(amount_phrases.amount(r, count))]


FATESEAL = KeywordAction(
    name="fateseal",
    rule={"2026": "701.29"},
    terms=(Fateseal,),
    wordings=(Wording("deed", '"fateseal" count', _read),),
)
