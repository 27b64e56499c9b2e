"""Exert: a permanent will not untap in your next untap step."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.combat.attackers import exert
from mtg_oracle.events import performing as events
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Item, Reading, need
from mtg_oracle.grammar.phrases import things
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import handles


class Exert(v.Payable, frozen=True):
    """Exert this permanent (701.43)."""


@handles(Exert, possible=lambda context, _: context.source.is_permanent)
def _exert(context: Context, _: Exert) -> None:
    if context.source.is_permanent:
        exert(context.source, context.you)
        events.commit(context.game, [events.about("exerts", context.source)])


def _read(r: Reading, this: Parse) -> list[Item]:
    need(things.definite(r, this).zone == "battlefield")
    return [Exert()]


EXERT = KeywordAction(
    name="exert",
    rule={"2019": "701.38", "2026": "701.43"},
    named_in=("combat.attackers",),
    terms=(Exert,),
    wordings=(Wording("deed", '"exert" this', _read),),
)
