"""Classes: each level is gained in turn, for its cost, and brings abilities (716)."""

import re

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Mechanic, Wording
from mtg_oracle.grammar.parsing.reading import Reading, Thing, need, sure
from mtg_oracle.grammar.phrases.triggers import Occasion, part_of_event
from mtg_oracle.keywords.labels import read_while, under_headings
from mtg_oracle.keywords.occurring import happens
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context
from mtg_oracle.state.designations import (
    Level,
)
from mtg_oracle.state.instructions import evaluates, handles

_BAR = re.compile(r"Class level (\d)")
_BECOMES_LEVEL = v.KeywordEvent("becomes_level")


class SetLevel(v.Effect, frozen=True):
    """This permanent's level becomes a number (716.2a)."""

    level: int  # the number


class OwnLevel(v.AmountTerm, frozen=True):
    """This permanent's level (716.2d)."""


@evaluates(OwnLevel)
def _own_level(context: Context, _: OwnLevel) -> int:
    return context.source.state(Level).number


@handles(SetLevel, possible=always)
def _set_level(context: Context, effect: SetLevel) -> None:
    level = context.source.state(Level)
    if context.source.is_permanent and level.number != effect.level:
        level.number = effect.level
        context.game.touch()
        happens(context, _BECOMES_LEVEL, context.source, amount=effect.level)


def _read(r: Reading, line: str) -> list[v.Ability] | None:
    bar = sure(_BAR.match(line))
    level, rest = int(bar[1]), line[bar.end() :]
    if rest.startswith(" — "):
        return read_while(r, v.Compare(OwnLevel(), ">=", level), rest.removeprefix(" — "))
    cost = v.Cost(sure(re.fullmatch(r": ((?:\{[^{}X]+\})+)", rest))[1])
    one_below = v.Compare(OwnLevel(), "=", level - 1)
    return [v.Activated((SetLevel(level),), cost=cost, sorcery=True, condition=one_below)]


def _read_trigger(_: Reading, subject: Thing, level: str) -> Occasion:
    need(subject.ref == "self" and level.isdecimal())
    reached = v.Compare(OwnLevel(), "=", int(level))
    return Occasion(v.On(_BECOMES_LEVEL, "self"), part_of_event(subject, "subject"), provided=reached)


CLASSES = Mechanic(
    name="class",
    rule={"2026": "716.2"},
    terms=(SetLevel,),
    openings=("class level",),
    gather_lines=under_headings(_BAR),
    read_line=_read,
    wordings=(Wording("happening", '"become level" NUMERAL', _read_trigger),),
    events={_BECOMES_LEVEL: "{subject} gains a level"},
)
