"""Flip cards: once flipped, the permanent has its other name, text, types and size (710)."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Mechanic, Wording
from mtg_oracle.cards.layouts import of_card
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, need
from mtg_oracle.grammar.phrases import things
from mtg_oracle.state.context import Context
from mtg_oracle.state.game import Game
from mtg_oracle.state.instructions import handles
from mtg_oracle.state.objects import GameObject

_FLIPPED = v.Designation("flipped")


class Flip(v.Effect, frozen=True):
    """Flip this permanent, for good (710.4)."""


def place(game: Game, permanent: GameObject, _: bool = True) -> None:
    permanent.designations |= {_FLIPPED}
    if (card := permanent.piece.card) and card.layout == "flip":
        permanent.face, permanent.base = 1, of_card(card, 1, "battlefield")
    game.touch()


def _can_flip(context: Context, _: Flip) -> bool:
    return context.source.is_permanent and _FLIPPED not in context.source.designations


@handles(Flip, possible=_can_flip)
def _flip(context: Context, effect: Flip) -> None:
    if _can_flip(context, effect):
        context.game.note("flips", permanent=context.source)
        place(context.game, context.source)


def _read(r: Reading, what: Parse) -> list[Item]:
    need(things.permanent(r, what).ref == "self")
    return [Flip()]


FLIP = Mechanic(
    name="flip",
    rule={"2026": "710.2"},
    terms=(Flip,),
    wordings=(Wording("deed", '"flip" thing', _read),),
    designations=(_FLIPPED,),
    notes={"flips": "{permanent} flips"},
)
