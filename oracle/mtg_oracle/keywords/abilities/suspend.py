"""Suspend: it waits in exile, losing a time counter each upkeep, and is then cast for free."""

import re
from collections.abc import Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility, Wording
from mtg_oracle.cards.ways_to_pay import SpecialAction
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.reading import Item, Reading, need, sure, uses
from mtg_oracle.keywords.shorthand import CREATURES, GAINS_HASTE, YOUR_UPKEEP, cost_of, has_counter
from mtg_oracle.queries import references
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates, follow


class KeepsControl(v.ConditionTerm, frozen=True):
    """You control the remembered spell, or the permanent that it has become (702.62a)."""


@evaluates(KeepsControl)
def _keeps_control(context: Context, _: KeepsControl) -> bool:
    now = (spell.successor or spell for spell in references.objects(context, "remembered"))
    return any(each.present and each.controller is context.you for each in now)


_SUSPENDED = v.AllOf(("present", has_counter("time")))  # for an ability that works in exile (702.62b)
_LOSES_TIME = v.On("counters_removed", "self", counter="time")
_WITH_X = re.compile(r"Suspend X—(\{X\}\S*)\. X can't be 0\.")
_EACH_COUNTER = "Whenever a time counter is removed from this card while it is exiled,"
_MARK = "suspend: "
_CAST_IT = (
    v.Cast("self"),
    v.Remember(v.Fitting("result", CREATURES)),
    v.Apply("remembered", (GAINS_HASTE,), v.While(KeepsControl())),
)


def _abilities(_: v.Keyword) -> Abilities:
    return (
        v.Triggered((v.RemoveCounters("time"),), on=(YOUR_UPKEEP,), condition=_SUSPENDED, zone="exile"),
        v.Triggered(
            _CAST_IT,
            on=(_LOSES_TIME,),
            provided=v.Not(has_counter("time")),
            condition="present",
            zone="exile",
        ),
    )


def _suspend(keyword: v.Keyword, context: Context) -> None:
    follow(context, [_exile_with("x" if "X" in cost_of(keyword).mana else keyword.amount)])


def _exile_with(time: v.Amount) -> v.Move:
    return v.Move("self", "exile", counters=(v.Counters("time", time),))


def _x_is_positive(context: Context) -> bool:
    keywords = context.source.now.abilities.keyword("suspend")
    return (context.x or 0) > 0 or not any("X" in cost_of(each).mana for each in keywords)


def _marked(lines: Sequence[str]) -> list[str]:
    return [_MARK + line if line.startswith(_EACH_COUNTER) else line for line in lines]


def _read_line(r: Reading, line: str) -> list[v.Ability] | None:
    if found := _WITH_X.fullmatch(line):
        return [v.Keyword("suspend", v.Cost(found[1]))]
    if not line.startswith(_MARK):
        return None
    (ability,) = r.read_quoted(line.replace(_MARK + _EACH_COUNTER, "When this creature enters,"), r.face)
    need(not uses(ability, "subject"))
    return [v.changed(ability, on=(_LOSES_TIME,), zone="exile")]


def _read_exile(r: Reading, number: str) -> list[Item]:
    """A spell that suspends itself anew."""
    need(r.is_spell and number != "X")
    return [_exile_with(sure(lexicon.number(number)))]


def _read(_: Reading, number: str, mana: str) -> list[v.Keyword]:
    need("X" not in mana)
    return [v.Keyword("suspend", v.Cost(mana), sure(lexicon.number(number)))]


def _read_suspended(r: Reading) -> v.Condition:
    r.zone = "exile"
    r.mention(r.itself)
    return _SUSPENDED


SUSPEND = KeywordAbility(
    name="suspend",
    rule={"2014": "702.61", "2026": "702.62"},
    form=None,
    abilities=_abilities,
    wordings=(
        Wording("keyword_line", '"suspend" NUMERAL "—" SYMBOLS', _read),
        Wording("fact", '"this card is suspended"', _read_suspended),
        Wording("deed", '"exile ~ with" NUMERAL "time counters on it"', _read_exile),
    ),
    gather_lines=_marked,
    read_line=_read_line,
    special=SpecialAction(allowed=_x_is_positive, zone="hand", timing="when it could be cast", take=_suspend),
)
