"""Behold: show a card of some kind from your hand, or point to such a permanent of yours."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Item,
    Reading,
    Thing,
    Unread,
)
from mtg_oracle.grammar.phrases import amounts as amount_phrases
from mtg_oracle.grammar.phrases import descriptions
from mtg_oracle.queries import references
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import handles, record
from mtg_oracle.state.objects import GameObject


class Behold(v.Payable, frozen=True):
    """Behold (701.4). What is beheld is the "result"."""

    fits: v.Filter  # its quality; the zone is no matter
    count: int = 1  # how many


def _at_hand(context: Context, effect: Behold) -> list[GameObject]:
    """A card that is being cast is no longer in the hand (601.2a)."""
    you, source = context.you, context.source
    hand = [card for card in you.hand if card.piece is not source.piece or source.zone != "stack"]
    permanents = [each for each in context.game.battlefield if each.controller is you]
    return [each for each in hand + permanents if references.fits(context, each, effect.fits)]


@handles(Behold, possible=lambda context, effect: len(_at_hand(context, effect)) >= effect.count)
def _behold(context: Context, effect: Behold) -> None:
    options = _at_hand(context, effect)
    record(
        context,
        decisions.pick(context.game, context.you, context.source, options, effect.count, effect.count),
    )


def _read(r: Reading, count: Parse, kinds: Parse) -> list[Item]:
    number = amount_phrases.amount(r, count)
    if not isinstance(number, int):
        raise Unread
    r.mention(Thing("result", lost=True))
    return [Behold(descriptions.filter_of(descriptions.describe(r, kinds)), number)]


BEHOLD = KeywordAction(
    name="behold",
    rule={"2026": "701.4"},
    terms=(Behold,),
    wordings=(
        Wording("deed", '"behold" count kinds', _read),
        Wording("fact", '"a" NOUN "was beheld"', lambda *_: v.Paid(v.OPTIONAL_COST)),
    ),
)
