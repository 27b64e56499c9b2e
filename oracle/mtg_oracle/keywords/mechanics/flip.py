"""Flip cards: once flipped, the permanent has its other name, text, types and size (710)."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import FLIPPED
from mtg_oracle.cards.keywords import Mechanic, Wording
from mtg_oracle.events import performing as events
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, need
from mtg_oracle.grammar.phrases import things
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import handles


class Flip(v.Effect, frozen=True):
    """Flip this permanent, for good (710.4)."""


def _can_flip(context: Context, _: Flip) -> bool:
    return context.source.is_permanent and FLIPPED not in context.source.designations


@handles(Flip, possible=_can_flip)
def _flip(context: Context, effect: Flip) -> None:
    if _can_flip(context, effect):
        context.game.note("flips", permanent=context.source)
        context.source.designations |= {FLIPPED}
        context.game.touch()
        events.announce(context.game, [])  # for a state trigger


def _read(r: Reading, what: Parse) -> list[Item]:
    need(things.permanent(r, what).ref == "self")
    return [Flip()]


FLIP = Mechanic(
    name="flip",
    rule={"2026": "710.2"},
    terms=(Flip,),
    wordings=(Wording("deed", '"flip" thing', _read),),
    designations=(FLIPPED,),
    notes={"flips": "{permanent} flips"},
)
