"""Saddle: tap creatures with enough power, as a sorcery, and the Mount is saddled for the turn."""

from dataclasses import dataclass

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility, Wording
from mtg_oracle.grammar.parsing.reading import Item, Reading, Thing, need
from mtg_oracle.grammar.phrases.triggers import Occasion, part_of_event
from mtg_oracle.keywords.labels import is_ability_of
from mtg_oracle.keywords.shorthand import ATTACKS, tapping_for_power
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles
from mtg_oracle.state.objects import GameObject

_SADDLED = v.Designation("saddled")


@dataclass(slots=True)
class _Ride:
    turn: int = 0  # a position's is saddled for its first turn


class Saddle(v.Effect, frozen=True):
    """Permanents become saddled until end of turn (702.171b)."""

    what: v.Ref = "self"  # the permanents


@handles(Saddle, possible=always)
def _saddle(context: Context, effect: Saddle) -> None:
    follow(context, (v.SetStatus(_SADDLED, effect.what),))
    for each in references.permanents(context, "result"):
        each.state(_Ride).turn = context.game.turn.number


def _is_saddled(it: GameObject) -> bool:
    return _SADDLED in it.designations and it.state(_Ride).turn == it.game.turn.number


def _abilities(keyword: v.Keyword) -> Abilities:
    return (v.Activated((Saddle(),), cost=tapping_for_power(keyword), sorcery=True),)


def _read_becomes(r: Reading, mount: Thing) -> list[Item]:
    need(mount.zone == "battlefield" and not r.static)
    return r.acted_on(mount, [Saddle(mount.ref)])


def _read_attack(_: Reading, subject: Thing) -> Occasion:
    need(subject.ref == "self")
    return Occasion(ATTACKS, part_of_event(subject, "subject"), provided=v.Is("self", v.Filter((_SADDLED,))))


SADDLE = KeywordAbility(
    name="saddle",
    rule={"2026": "702.171"},
    form="number",
    granted_to=("permanent",),
    abilities=_abilities,
    wordings=(
        Wording("happening", '"attack while saddled"', _read_attack),
        Wording("predicate", '"become saddled until end of turn"', _read_becomes),
    ),
    designations=(_SADDLED,),
    qualities={_SADDLED: _is_saddled, **is_ability_of("saddle")},
)
