"""Solved: an ability that a Case has once it is solved, and the ability that solves it (719)."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility, Mechanic
from mtg_oracle.grammar.parsing.ambiguity import only_meaning
from mtg_oracle.grammar.parsing.reading import Reading, need
from mtg_oracle.grammar.phrases import conditions
from mtg_oracle.keywords.labels import can_be_withheld, labelled, only_while
from mtg_oracle.keywords.shorthand import when
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates

_SOLVED = v.Designation("solved")


class IsSolved(v.ConditionTerm, frozen=True):
    """This permanent is solved (719.3b)."""


@evaluates(IsSolved)
def _is_solved(context: Context, _: IsSolved) -> bool:
    return _SOLVED in context.source.designations


def _abilities(keyword: v.Keyword) -> Abilities:
    return tuple(only_while(IsSolved(), each) for each in keyword.abilities)


def _read_to_solve(r: Reading, line: str) -> list[v.Ability]:
    """A trigger at your end step, with an intervening "if" (719.3a)."""
    holds = only_meaning(r, "condition", line.partition(" — ")[2].removesuffix("."), conditions.condition)
    need(not r.slots)
    your_end_step = v.On("step", step="end", player="you")
    return [when(your_end_step, v.SetStatus(_SOLVED), condition=v.AllOf((holds, v.Not(IsSolved()))))]


SOLVED = KeywordAbility(
    name="solved",
    rule={"2026": "702.169"},
    form=None,
    read_line=labelled("solved", can_be_withheld),
    abilities=_abilities,
    designations=(_SOLVED,),
)
TO_SOLVE = Mechanic(
    name="to solve",
    rule={"2026": "719.3a"},
    terms=(IsSolved,),
    openings=("to solve",),
    read_line=_read_to_solve,
)
