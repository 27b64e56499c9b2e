"""Meld: the two cards of a pair become one permanent, with their back faces up (712.4)."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import MELDED, printed
from mtg_oracle.cards.keywords import KeywordAction
from mtg_oracle.errors import NotSupported
from mtg_oracle.events import performing as events
from mtg_oracle.events import zones
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import handles


class Meld(v.Effect, frozen=True):
    """Meld two cards in exile. Anything but the pair itself stays there (701.42)."""

    what: v.Ref  # the cards
    pair: tuple[str, str]  # the names of the cards that can meld
    into: v.Face  # their combined back face


@handles(Meld, possible=always)
def _meld(context: Context, effect: Meld) -> None:
    game = context.game
    cards = {
        each.piece.card.name: each
        for each in references.present(context, effect.what)
        if each.piece.nature == "card" and each.piece.card
    }
    if cards.keys() != set(effect.pair):
        return
    first, second = (cards[name] for name in effect.pair)
    if first.piece.commander or second.piece.commander:
        raise NotSupported("melding a commander")
    entry = zones.entry(first, context.you)
    melded = entry.arrival
    assert melded
    fronts = first.base.mana_value + second.base.mana_value  # 712.8g
    melded.base = v.changed(printed(effect.into), mana_value=fronts)
    melded.merged = (game.new_object(second.piece, "battlefield", second.base),)
    melded.designations = frozenset({MELDED})
    if events.is_possible(game, entry):
        events.perform(game, [entry], alongside=lambda: zones.take_out(game, second))


MELD = KeywordAction(name="meld", rule={"2026": "701.42"}, terms=(Meld,))
