"""Backup: when it enters, a creature gets +1/+1 counters, and for the turn the abilities printed below."""

from collections.abc import Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.keywords.shorthand import CREATURES, ENTERS


def _is_backup(ability: v.Ability) -> bool:
    return isinstance(ability, v.Keyword) and ability.name == "backup"


def _complete_face(_: v.Face, lines: Sequence[str], found: list[v.Ability]) -> list[v.Ability]:
    def below(place: int) -> Abilities:
        return tuple(each for each in found[place:] if not _is_backup(each))

    return [v.changed(each, abilities=below(n)) if _is_backup(each) else each for n, each in enumerate(found)]


def _abilities(keyword: v.Keyword) -> Abilities:
    lend = v.Apply(v.Fitting(v.Target(), v.Filter(but="self")), (v.Grant(abilities=keyword.abilities),))
    effects = (v.PutCounters("+1/+1", keyword.amount, v.Target()), lend)
    return (v.Triggered(effects, (v.Slot(CREATURES),), on=(ENTERS,)),)


BACKUP = KeywordAbility(
    name="backup",
    rule={"2026": "702.165"},
    form="number",
    complete_face=_complete_face,
    abilities=_abilities,
)
