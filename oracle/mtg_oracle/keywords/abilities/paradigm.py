"""Paradigm: the spell is exiled, and from then on you may cast a copy in each of your first main phases."""

from dataclasses import dataclass, field

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.events import zones
from mtg_oracle.keywords.shorthand import when
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles
from mtg_oracle.state.objects import GameObject


@dataclass(slots=True)
class _Resolved:
    """The names of a player's spells with paradigm that have."""

    names: set[str] = field(default_factory=set)


class CastCopyOfSpell(v.Effect, frozen=True):
    """Create a copy of this spell in exile, wherever its card is. You may cast the copy (702.192a)."""


@handles(CastCopyOfSpell, possible=always)
def _cast_copy(context: Context, _: CastCopyOfSpell) -> None:
    game, spell = context.game, context.source
    piece = game.new_piece(context.you, "copy")
    piece.card = spell.piece.card
    context.each = copy = game.new_object(piece, "exile", spell.copiable)
    copy.copy_of = spell.copy_of or spell
    zones.put(game, copy)
    game.touch()
    follow(context, (v.Cast("each"),))


_EACH_TURN = v.Delay(when(v.On("step", step="main1", player="you"), CastCopyOfSpell()), repeats=True)


def _resolved(context: Context, _: GameObject) -> None:
    names = context.you.state(_Resolved).names
    if context.source.name not in names:
        names.add(context.source.name)
        follow(context, (_EACH_TURN,))


PARADIGM = KeywordAbility(
    name="paradigm",
    rule={"2026": "702.192"},
    leaving_stack=lambda _: "exile",
    resolved=_resolved,
)
