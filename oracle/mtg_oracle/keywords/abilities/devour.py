"""Devour: as it enters you may sacrifice creatures, and it gets +1/+1 counters for each."""

from collections.abc import Sequence
from dataclasses import dataclass

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility, Wording
from mtg_oracle.grammar.parsing import lexicon
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, sure
from mtg_oracle.grammar.phrases import descriptions
from mtg_oracle.keywords.shorthand import CREATURES, enters_with
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates, follow, handles
from mtg_oracle.state.objects import Entity


@dataclass(slots=True)
class Meal:
    permanents: Sequence[Entity] = ()


class Devour(v.Effect, frozen=True):
    """Sacrifice any number of permanents, which this one has then devoured (702.82b)."""

    fits: v.Filter  # which may be sacrificed


class Devoured(v.RefTerm, frozen=True):
    """What this permanent devoured, as last known (702.82b)."""


@handles(Devour, possible=always)
def _devour(context: Context, effect: Devour) -> None:
    follow(context, [v.Sacrifice(v.Choose(v.changed(effect.fits, but="self"), any_number=True))])
    meal = context.source.state(Meal)
    meal.permanents = [*meal.permanents, *context.result]


@evaluates(Devoured)
def _devoured(context: Context, _: Devoured) -> Sequence[Entity]:
    return context.source.state(Meal).permanents


def _abilities(keyword: v.Keyword) -> Abilities:
    grown = enters_with("+1/+1", v.Times(keyword.amount, "result_amount"))
    return (v.changed(grown, effects=(Devour(keyword.quality or CREATURES),)),)


def _kind(r: Reading, kinds: Parse) -> v.Filter:
    return descriptions.filter_of(descriptions.describe(r, kinds))


def _read_variant(r: Reading, kinds: Parse, number: str) -> list[v.Keyword]:
    return [v.Keyword("devour", amount=sure(lexicon.number(number)), quality=_kind(r, kinds))]


DEVOUR = KeywordAbility(
    name="devour",
    rule={"2014": "702.81", "2026": "702.82"},
    form="number",
    granted_to=("permanent",),
    abilities=_abilities,
    terms=(Devour, Devoured),
    wordings=(
        Wording("keyword", '"devour" kinds NUMERAL', _read_variant),
        Wording(
            "counted", 'kinds "it devoured"', lambda r, kinds: v.Count(v.Fitting(Devoured(), _kind(r, kinds)))
        ),
        Wording("fact", '"it devoured a" kinds', lambda r, kinds: v.Is(Devoured(), _kind(r, kinds))),
    ),
)
