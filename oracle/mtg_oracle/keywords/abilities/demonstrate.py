"""Demonstrate: when you cast it you may copy it, and then an opponent copies it too."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import when_cast
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles


class OpponentCopies(v.Effect, frozen=True):
    """The chosen player copies this spell (702.144a)."""


@handles(OpponentCopies, possible=always)
def _opponent_copies(context: Context, _: OpponentCopies) -> None:
    theirs = context.copy()
    theirs.fixed_controller = context.chosen_player
    follow(theirs, (v.CopySpell("self"),))


def _abilities(_: v.Keyword) -> Abilities:
    return (when_cast(v.May((v.CopySpell("self"), v.Decide("opponent"), OpponentCopies()))),)


DEMONSTRATE = KeywordAbility(
    name="demonstrate",
    rule={"2026": "702.144"},
    granted_to=("spell",),
    abilities=_abilities,
)
