"""Suspend: it waits in exile, losing a time counter each upkeep, and is then cast for free."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility, Wording
from mtg_oracle.cards.ways_to_pay import SpecialAction
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.reading import Reading, need, sure
from mtg_oracle.keywords.shorthand import CREATURES, GAINS_HASTE, YOUR_UPKEEP, has_counter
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
_CAST_IT = (
    v.Cast("self"),
    v.Remember(v.Fitting("result", CREATURES)),
    v.Apply("remembered", (GAINS_HASTE,), v.While(KeepsControl())),
)


def _abilities(_: v.Keyword) -> Abilities:
    loses_one = v.On("counters_removed", "self", counter="time")
    return (
        v.Triggered((v.RemoveCounters("time"),), on=(YOUR_UPKEEP,), condition=_SUSPENDED, zone="exile"),
        v.Triggered(
            _CAST_IT, on=(loses_one,), provided=v.Not(has_counter("time")), condition="present", zone="exile"
        ),
    )


def _suspend(keyword: v.Keyword, context: Context) -> None:
    follow(context, [v.Move("self", "exile", counters=(v.Counters("time", keyword.amount),))])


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
    ),
    special=SpecialAction(zone="hand", timing="when it could be cast", take=_suspend),
)
