"""Power-up: an ability to be activated once, for less in the turn in which the permanent entered."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility
from mtg_oracle.grammar.lines import abilities
from mtg_oracle.grammar.parsing.reading import Reading, need
from mtg_oracle.queries import amounts
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates


class PowersUpForLess(v.ConditionTerm, frozen=True):
    """This permanent entered this turn, so its power-up ability costs less (702.193a)."""


@evaluates(PowersUpForLess)
def _is_new(context: Context, _: PowersUpForLess) -> bool:
    return amounts.holds(context, v.Is("self", v.Filter(("entered this turn",))))


def _read_line(r: Reading, line: str) -> list[v.Ability] | None:
    label, dash, text = line.partition(" — ")
    if not dash or label.lower() != "power-up":
        return None
    read = abilities.read_line(r, text)
    need(len(read) == 1 and isinstance(read[0], v.Activated))
    return [v.changed(read[0], once=True, mana_cost_off=PowersUpForLess())]


POWER_UP = KeywordAbility(
    name="power-up",
    rule={"2026-11": "702.193"},
    form=None,
    read_line=_read_line,
    terms=(PowersUpForLess,),
)
