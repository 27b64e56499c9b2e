"""Cascade: when you cast it, you may cast for free the first cheaper nonland card of your library."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.effects.moving import perform_moves
from mtg_oracle.events import zones
from mtg_oracle.keywords.shorthand import when_cast
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles
from mtg_oracle.state.objects import GameObject

_CHEAPER = v.Filter(none=("Land",), bounds=(v.Bound("mana_value", "<", v.Stat("mana_value")),))


class Cascade(v.Effect, frozen=True):
    """Exile cards up to one that costs less than this spell, offer it, and put back the rest (702.85a)."""


@handles(Cascade, possible=always)
def _cascade(context: Context, _: Cascade) -> None:
    exiled: list[GameObject] = []
    for card in list(context.you.library):
        context.remembered = arrived = perform_moves(context, [zones.move(card, "exile")])
        exiled += arrived
        if any(references.fits(context, each, _CHEAPER) for each in arrived):
            follow(context, [v.Cast("remembered", fits=_CHEAPER)])
            break
    context.remembered = exiled
    follow(context, [v.Move("remembered", "library", "random_bottom")])


def _abilities(_: v.Keyword) -> Abilities:
    return (when_cast(Cascade()),)


CASCADE = KeywordAbility(
    name="cascade",
    rule={"2014": "702.84", "2026": "702.85"},
    granted_to=("permanent", "spell"),
    abilities=_abilities,
    terms=(Cascade,),
)
