"""Harness: the permanent becomes harnessed."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, need
from mtg_oracle.grammar.phrases import things
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import follow, handles

_HARNESSED = v.Designation("harnessed")


class Harness(v.Effect, frozen=True):
    """This permanent becomes harnessed (701.64)."""


def _can_harness(context: Context, _: Harness) -> bool:
    return context.source.is_permanent and _HARNESSED not in context.source.designations


@handles(Harness, possible=_can_harness)
def _harness(context: Context, _: Harness) -> None:
    follow(context, (v.SetStatus(_HARNESSED),))


def _read(r: Reading, this: Parse) -> list[Item]:
    need(things.definite(r, this).ref == "self")
    return [Harness()]


HARNESS = KeywordAction(
    name="harness",
    rule={"2026": "701.64"},
    terms=(Harness,),
    wordings=(Wording("deed", '"harness" this', _read),),
    designations=(_HARNESSED,),
)
