"""Foretell: for {2} it is exiled face down, to be cast for another cost in a later turn."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.cards.ways_to_pay import AlternativeCost, SpecialAction
from mtg_oracle.events import performing as events
from mtg_oracle.events import zones
from mtg_oracle.keywords.occurring import whenever_a_player
from mtg_oracle.keywords.waiting import is_marked_earlier, mark
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow
from mtg_oracle.state.objects import GameObject

_FORETOLD = v.Designation("foretold")
_FORETELLS = v.KeywordEvent("foretells")


def _is_foretold(it: GameObject) -> bool:
    """A spell is if it was a foretold card, whatever cost it was cast for (702.143c)."""
    if it.zone != "stack":
        return _FORETOLD in it.designations
    cards = (event.subject for event in it.game.turn.history if event.arrival is it)
    return any(isinstance(card, GameObject) and _FORETOLD in card.designations for card in cards)


def _foretell(_: v.Keyword, context: Context) -> None:
    move = zones.move(context.source, "exile")
    move.arrival = card = context.game.new_object(context.source.piece, "exile")  # a blank (406.3a)
    card.face_down = True
    mark(card, _FORETOLD)
    events.perform(context.game, [move])
    follow(context, (v.Announce(_FORETELLS),))


FORETELL = KeywordAbility(
    name="foretell",
    rule={"2026": "702.143"},
    form="cost with X",
    wordings=(whenever_a_player("foretell a card", _FORETELLS),),
    qualities={_FORETOLD: _is_foretold},
    designations=(_FORETOLD,),
    events={_FORETELLS: "{player} foretells a card"},
    casting=AlternativeCost(zone="exile", allowed=lambda _, card: is_marked_earlier(card, _FORETOLD)),
    special=SpecialAction(zone="hand", timing="own turn", cost=v.Cost("{2}"), take=_foretell),
)
