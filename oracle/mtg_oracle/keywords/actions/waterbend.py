"""Waterbend: pay a cost, tapping artifacts and creatures for as much of it as you like."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.grammar.parsing.reading import (
    Item,
    Reading,
    need,
)
from mtg_oracle.grammar.phrases import amounts as amount_phrases
from mtg_oracle.keywords.occurring import whenever_a_player
from mtg_oracle.stack import costs
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import handles, record

_WATERBENDS = v.KeywordEvent("waterbends")


class Waterbend(v.Payable, frozen=True):
    """Waterbend (701.67). Within a larger cost it is that cost's mana and its `tapping_for`."""

    amount: v.Amount  # how much generic mana

    def cost(self) -> v.Cost:
        return v.Cost("{X}" if self.amount == "x" else f"{{{self.amount}}}", tapping_for=self.amount)


def _can_pay(context: Context, effect: Waterbend) -> bool:
    return costs.can_pay(costs.total_of(context, context.you, [effect.cost()]))


@handles(Waterbend, possible=_can_pay)
def _waterbend(context: Context, effect: Waterbend) -> None:
    record(context, None, int(costs.offer(context, context.you, effect.cost(), agreed=True)))


def _read(_: Reading, mana: str) -> list[Item]:
    number = mana.strip("{}")
    need(number.isdigit() or number == "X")
    return [Waterbend(amount_phrases.number(number))]


WATERBEND = KeywordAction(
    name="waterbend",
    rule={"2026": "701.67"},
    terms=(Waterbend,),
    named_in=("stack.costs",),
    wordings=(Wording("deed", '"waterbend" SYMBOLS', _read), whenever_a_player("waterbend", _WATERBENDS)),
    events={_WATERBENDS: "{player} waterbends"},
)
