"""Preparation: while a permanent is prepared, its controller may cast a copy of its spell (722)."""

from functools import partial

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Mechanic, Wording
from mtg_oracle.cards.layouts import PREPARED
from mtg_oracle.grammar.parsing.reading import Item, Reading, Ruling, Thing, need
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import handles


class Prepare(v.Effect, frozen=True):
    """Permanents that have a prepare spell become prepared (722.3a)."""

    what: v.Ref = "self"  # the permanents
    undo: bool = False  # they become unprepared instead (722.3b)


@handles(Prepare, possible=always)
def _prepare(context: Context, effect: Prepare) -> None:
    for each in references.permanents(context, effect.what):
        if effect.undo:
            each.designations -= {PREPARED}
        elif each.now.prepare_spell:
            each.designations |= {PREPARED}
            context.game.note("prepared", permanent=each)
    context.game.touch()


def _read(r: Reading, subject: Thing, undo: bool = False) -> list[Item]:
    need(subject.is_object and subject.zone == "battlefield" and not r.static)
    return r.acted_on(subject, [Prepare(subject.ref, undo)])


def _read_entering(r: Reading, subject: Thing) -> list[Item]:
    need(subject.ref == "self" and r.static)
    return [Ruling(v.Enters(effects=(Prepare(),)))]


PREPARATION = Mechanic(
    name="preparation",
    rule={"2026": "722.3"},
    terms=(Prepare,),
    wordings=(
        Wording("predicate", '"become prepared"', _read),
        Wording("predicate", '"become unprepared"', partial(_read, undo=True)),
        Wording("predicate", '"enter prepared"', _read_entering),
    ),
    designations=(PREPARED,),
    notes={"prepared": "{permanent} is prepared"},
)
