"""Empower Jace: put loyalty counters on a Jace token of yours, creating one first if you have none."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.phrases import amounts as amount_phrases
from mtg_oracle.queries import amounts
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles

_YOUR_TOKENS = v.Filter(("Jace", "Planeswalker", "token"), controller="you")
_ABILITIES = (
    v.Activated((v.Scry(surveil=True),), cost=v.Cost(loyalty=-1)),
    v.Activated((v.Draw(),), cost=v.Cost(loyalty=-3)),
)
_TOKEN = v.Face("Jace", "Planeswalker - Jace", loyalty=0, colors=("blue",), abilities=_ABILITIES)


class EmpowerJace(v.Effect, frozen=True):
    """Empower Jace (701.71)."""

    amount: v.Amount  # how many loyalty counters


@handles(EmpowerJace, possible=always)
def _empower(context: Context, effect: EmpowerJace) -> None:
    count = amounts.natural(context, effect.amount)
    steps = (
        v.If(v.Not(v.Exists(_YOUR_TOKENS)), (v.CreateToken(_TOKEN),)),
        v.PutCounters("loyalty", count, v.Choose(_YOUR_TOKENS)),
    )
    follow(context.copy(), steps)


EMPOWER_JACE = KeywordAction(
    name="empower jace",
    rule={"2026-11": "701.71"},
    makes_tokens=True,
    terms=(EmpowerJace,),
    wordings=(
        Wording(
            "deed", '"empower jace" count', lambda r, count: [EmpowerJace(amount_phrases.amount(r, count))]
        ),
    ),
)
