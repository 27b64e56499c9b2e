"""Suspect: a creature has menace and cannot block for as long as it is suspected."""

from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Item,
    Reading,
    Thing,
)
from mtg_oracle.grammar.phrases import things
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import enough_permanents
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles, record

SUSPECTED = v.Designation("suspected")
_MARKED = v.Apply(
    "each", (v.Grant(("menace",), (v.Rule("cant_block"),)),), v.While(v.Is("each", v.Filter((SUSPECTED,))))
)


class Suspect(v.Effect, frozen=True):
    """Suspect creatures (701.60)."""

    what: v.Ref  # the creatures
    no_longer: bool = False  # they cease to be suspected instead


def _can_suspect(context: Context, effect: Suspect) -> bool:
    """Not one that is suspected already (701.60d)."""
    return enough_permanents(
        context, effect.what, lambda each: (SUSPECTED in each.designations) == effect.no_longer
    )


@handles(Suspect, possible=_can_suspect)
def _suspect(context: Context, effect: Suspect) -> None:
    creatures, game = references.permanents(context, effect.what), context.game
    for creature in creatures:
        if effect.no_longer:
            creature.designations -= {SUSPECTED}
            game.lasting[:] = [
                each
                for each in game.lasting
                if each.duration != _MARKED.duration or each.context.each is not creature
            ]
            game.touch()
        elif SUSPECTED not in creature.designations:
            creature.designations |= {SUSPECTED}
            follow(replace(context, each=creature), [_MARKED])
    record(context, creatures)


def _read(r: Reading, what: Parse) -> list[Item]:
    found = things.permanent(r, what)
    return r.acted_on(found, [Suspect(found.ref)])


def _read_cleared(r: Reading, creature: Thing) -> list[Item]:
    return r.acted_on(creature, [Suspect(creature.ref, no_longer=True)])


SUSPECT = KeywordAction(
    name="suspect",
    rule={"2026": "701.60"},
    terms=(Suspect,),
    wordings=(
        Wording("deed", '"suspect" thing', _read),
        Wording("predicate", '_become "no longer suspected"', _read_cleared),
    ),
    designations=(SUSPECTED,),
)
