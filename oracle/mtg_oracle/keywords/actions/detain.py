"""Detain: until your next turn a permanent cannot attack, block or have its abilities activated."""

from dataclasses import replace

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import (
    Item,
    Reading,
)
from mtg_oracle.grammar.phrases import things
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import enough_permanents
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles, record

_BARS: tuple[v.RuleName, ...] = ("cant_attack", "cant_block", "cant_activate")


class Detain(v.Effect, frozen=True):
    """Detain permanents (701.35)."""

    what: v.Ref  # the permanents


@handles(Detain, possible=lambda context, effect: enough_permanents(context, effect.what))
def _detain(context: Context, effect: Detain) -> None:
    detained = references.permanents(context, effect.what)
    for permanent in detained:
        follow(
            replace(context, each=permanent),
            [v.Impose(v.Rule(bar, "each"), "your_next_turn") for bar in _BARS],
        )
    record(context, detained)


def _read(r: Reading, what: Parse) -> list[Item]:
    found = things.permanent(r, what)
    return r.acted_on(found, [Detain(found.ref)])


DETAIN = KeywordAction(
    name="detain",
    rule={"2026": "701.35"},
    terms=(Detain,),
    wordings=(Wording("deed", '"detain" thing', _read),),
)
