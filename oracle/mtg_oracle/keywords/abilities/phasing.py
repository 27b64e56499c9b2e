"""Phasing: it phases out and in during its controller's untap steps (502.1)."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility, Wording
from mtg_oracle.events import status
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, Thing, need
from mtg_oracle.grammar.phrases import things
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import enough_objects
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import handles, record


class PhaseOutUntil(v.Effect, frozen=True):
    """Permanents phase out until this one leaves the battlefield (610.4)."""

    what: v.Ref  # the permanents
    tapped: bool = False  # they are tapped as they phase in that way


@handles(PhaseOutUntil, possible=lambda context, effect: enough_objects(context, effect.what))
def _phase_out_until(context: Context, effect: PhaseOutUntil) -> None:
    """Nothing does if this one has left already (610.4b, 610.4c)."""
    leaving = [] if context.source.gone else references.permanents(context, effect.what)
    status.phase(context.game, leaving)
    for each in leaving:
        phasing = each.state(status.Phasing)
        if phasing.returns_with not in leaving:
            phasing.returns_with, phasing.held_by, phasing.tapped = None, context.source, effect.tapped
    record(context, leaving)


def _read(r: Reading, subject: Thing, this: Parse) -> list[Item]:
    need(subject.zone == "battlefield" and things.definite(r, this).zone == "battlefield")
    return [PhaseOutUntil(subject.ref)]


PHASING = KeywordAbility(
    name="phasing",
    rule={"2003": "502.15", "2014": "702.25", "2026": "702.26"},
    granted_to=("permanent",),
    named_in=("turn.steps",),
    terms=(PhaseOutUntil,),
    wordings=(Wording("predicate", '"phase out until" this "leave the battlefield"', _read),),
)
