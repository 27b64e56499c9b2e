"""Forecast: an ability that is activated from hand, in your upkeep, once each turn."""

import re

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.grammar.lines import abilities
from mtg_oracle.grammar.parsing.reading import Reading, need
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates

_LINE = re.compile(r"Forecast — (.+), Reveal (?:this \w+|~) from your hand(: .+)")


class ForecastTime(v.ConditionTerm, frozen=True):
    """It is the upkeep of this card's owner (702.57b)."""


@evaluates(ForecastTime)
def _is_time(context: Context, _: ForecastTime) -> bool:
    return context.game.active is context.source.owner and context.game.turn.step == "upkeep"


def _read_line(r: Reading, line: str) -> list[v.Ability] | None:
    if not (found := _LINE.fullmatch(line)):
        return None
    r.zone = "hand"
    (ability,) = abilities.read_line(r, found[1] + found[2])
    need(isinstance(ability, v.Activated) and not ability.condition)
    return [v.changed(ability, zone="hand", condition=ForecastTime(), per_turn=1)]


FORECAST = KeywordAbility(
    name="forecast",
    rule={"2014": "702.56", "2026": "702.57"},
    form=None,
    terms=(ForecastTime,),
    read_line=_read_line,
)
