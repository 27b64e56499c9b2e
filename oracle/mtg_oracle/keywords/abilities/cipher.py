"""Cipher: the card is exiled, encoded on a creature, whose hits let you cast copies of it."""

from collections.abc import Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.keywords.shorthand import HITS_A_PLAYER, YOUR_CREATURES, when
from mtg_oracle.queries import references
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates, follow, handles
from mtg_oracle.state.objects import Entity


class Encode(v.Effect, frozen=True):
    """Exile this card encoded on a creature of yours (702.99a)."""


class Encoded(v.RefTerm, frozen=True):
    """The card in exile that gave a creature this ability (702.99b)."""

    serial: int  # tells it from other cards


@evaluates(Encoded)
def _encoded(context: Context, ref: Encoded) -> Sequence[Entity]:
    return [card for card in context.game.exile if card.serial == ref.serial]


def _can_encode(context: Context, _: Encode) -> bool:
    is_card = context.source.piece.nature == "card" and context.source.present
    return is_card and bool(references.select(context, YOUR_CREATURES))


@handles(Encode, possible=_can_encode)
def _encode(context: Context, _: Encode) -> None:
    follow(context, (v.Remember(v.Choose(YOUR_CREATURES)), v.Move("self", "exile")))
    if card := context.source.successor:
        encoded = Encoded(card.serial)
        gains = v.Grant(abilities=(when(HITS_A_PLAYER, v.Cast(encoded, copy=True)),))
        follow(context, (v.Apply("remembered", (gains,), v.While(v.Exists(encoded))),))


def _complete_face(_: v.Face, lines: Sequence[str], found: list[v.Ability]) -> list[v.Ability]:
    return [
        v.changed(each, effects=(*each.effects, v.May((Encode(),)))) if isinstance(each, v.Spell) else each
        for each in found
    ]


CIPHER = KeywordAbility(
    name="cipher",
    rule={"2014": "702.98", "2026": "702.99"},
    complete_face=_complete_face,
    terms=(Encode,),
)
