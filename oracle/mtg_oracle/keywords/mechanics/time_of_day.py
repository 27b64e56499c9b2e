"""What cards say of day and night (731)."""

import re

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Mechanic, Wording
from mtg_oracle.events import day_and_night
from mtg_oracle.events import performing as events
from mtg_oracle.events.day_and_night import TIME_CHANGES, DayAndNight, Time
from mtg_oracle.grammar.parsing.reading import Reading
from mtg_oracle.grammar.phrases.triggers import Occasion
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates, handles

_AS_IT_ENTERS = re.compile(r"If it is neither day nor night, it becomes day as (~|this \w+) enters\.")


class SetTime(v.Effect, frozen=True):
    """It becomes day or night (731.1)."""

    time: Time  # which


class TimeIs(v.ConditionTerm, frozen=True):
    """It is day, or night, or neither (731.1)."""

    time: Time | None = None  # which


@handles(SetTime, possible=always)
def _set_time(context: Context, effect: SetTime) -> None:
    day_and_night.becomes(context.game, effect.time)
    events.announce(context.game, [])


@evaluates(TimeIs)
def _time_is(context: Context, term: TimeIs) -> bool:
    return context.game.state(DayAndNight).time == term.time


def _read_entering(_: Reading, line: str) -> list[v.Ability] | None:
    return (
        [v.Enters(effects=(SetTime("day"),), condition=TimeIs())] if _AS_IT_ENTERS.fullmatch(line) else None
    )


def _wordings(time: Time) -> tuple[Wording, ...]:
    return (
        Wording("deed", f'"it become {time}"', lambda _: [SetTime(time)]),
        Wording("fact", f'"it is {time}"', lambda _: TimeIs(time)),
    )


DAY_AND_NIGHT = Mechanic(
    name="day and night",
    rule={"2026": "731.1"},
    terms=(SetTime,),
    openings=("if it is neither day nor night",),
    read_line=_read_entering,
    wordings=(
        *_wordings("day"),
        *_wordings("night"),
        Wording(
            "event", '"day become night or night become day"', lambda _: Occasion(v.On(TIME_CHANGES), [])
        ),
    ),
    events={TIME_CHANGES: "Day and night change places"},
)
