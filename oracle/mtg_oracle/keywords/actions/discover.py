"""Discover: exile cards down to a cheap enough nonland card, and cast it for free or take it."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.effects.moving import perform_moves
from mtg_oracle.events import zones
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Item,
    Reading,
)
from mtg_oracle.grammar.phrases import amounts as amount_phrases
from mtg_oracle.keywords.occurring import happens, whenever_a_player
from mtg_oracle.queries import amounts, references
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles
from mtg_oracle.state.objects import GameObject

_DISCOVERS = v.KeywordEvent("discovers")


class Discover(v.Effect, frozen=True):
    """Discover (701.57)."""

    amount: v.Amount  # the greatest mana value


@handles(Discover, possible=always)
def _discover(context: Context, effect: Discover) -> None:
    limit, inner = amounts.natural(context, effect.amount), context.copy()
    cheap = v.Filter(none=("Land",), bounds=(v.Bound("mana_value", "<=", limit),))
    exiled: list[GameObject] = []
    for card in list(context.you.library):
        inner.remembered = arrived = perform_moves(inner, [zones.move(card, "exile")])
        exiled += arrived
        if any(references.fits(inner, each, cheap) for each in arrived):
            follow(inner, [v.Cast("remembered", fits=cheap)])
            perform_moves(inner, [zones.move(each, "hand") for each in arrived if each.present])
            break
    inner.remembered = [card for card in exiled if card.present]
    follow(inner, [v.Move("remembered", "library", "random_bottom")])
    happens(context, _DISCOVERS, context.you, amount=limit)


def _read(r: Reading, count: Parse) -> list[Item]:
    return [Discover(amount_phrases.amount(r, count))]


DISCOVER = KeywordAction(
    name="discover",
    rule={"2026": "701.57"},
    terms=(Discover,),
    wordings=(Wording("deed", '"discover" count', _read), whenever_a_player("discover", _DISCOVERS)),
    events={_DISCOVERS: "{player} discovers {amount}"},
)
