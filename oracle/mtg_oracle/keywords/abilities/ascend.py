"""Ascend: with ten permanents, you have the city's blessing for the rest of the game."""

from collections.abc import Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility, Wording
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context
from mtg_oracle.state.designations import designations_of
from mtg_oracle.state.instructions import evaluates, handles
from mtg_oracle.state.objects import GameObject

_BLESSING = "city's blessing"


class Ascend(v.Effect, frozen=True):
    """Get the city's blessing, if you control ten permanents (702.131a)."""


class HasCitysBlessing(v.ConditionTerm, frozen=True):
    """You have the city's blessing (702.131c)."""


@evaluates(HasCitysBlessing)
def _has_blessing(context: Context, _: HasCitysBlessing) -> bool:
    return _BLESSING in designations_of(context.you)


def _ascend(source: GameObject) -> None:
    game, player = source.game, source.controller
    if (
        _BLESSING not in designations_of(player)
        and sum(each.controller is player for each in game.battlefield) >= 10
    ):
        designations_of(player).add(_BLESSING)
        game.note("citys-blessing", player=player)
        game.touch()  # continuous effects apply anew before anything triggers (702.131d)


@handles(Ascend, possible=always)
def _ascend_on_resolving(context: Context, _: Ascend) -> None:
    _ascend(context.source)


def _complete_face(_: v.Face, lines: Sequence[str], found: list[v.Ability]) -> list[v.Ability]:
    return [
        v.changed(each, effects=(Ascend(), *each.effects)) if isinstance(each, v.Spell) else each
        for each in found
    ]


ASCEND = KeywordAbility(
    name="ascend",
    rule={"2019": "702.130", "2026": "702.131"},
    granted_to=("permanent",),
    complete_face=_complete_face,
    terms=(Ascend,),
    any_time=_ascend,
    wordings=(Wording("fact", '"you have the city \'s blessing"', lambda _: HasCitysBlessing()),),
    notes={"citys-blessing": "{player} has the city's blessing"},
)
