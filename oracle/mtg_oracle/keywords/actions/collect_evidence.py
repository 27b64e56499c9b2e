"""Collect evidence: exile cards from your graveyard with enough mana value in all."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.effects.moving import perform_moves
from mtg_oracle.events import zones
from mtg_oracle.grammar.parsing.reading import (
    Item,
    Reading,
    need,
)
from mtg_oracle.keywords.occurring import happens, whenever_a_player
from mtg_oracle.queries import amounts
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import handles, record
from mtg_oracle.state.objects import GameObject

_COLLECTS = v.KeywordEvent("collects_evidence")


class CollectEvidence(v.Payable, frozen=True):
    """Collect evidence (701.59)."""

    amount: int  # the least total mana value


def _evidence(context: Context) -> list[GameObject]:
    """A card that is being cast is no longer in the graveyard (601.2a)."""
    source = context.source
    return [
        card for card in context.you.graveyard if card.piece is not source.piece or source.zone != "stack"
    ]


def _suffices(cards: list[GameObject], effect: CollectEvidence) -> bool:
    return sum(amounts.stat(card, "mana_value") for card in cards) >= effect.amount


@handles(CollectEvidence, possible=lambda context, effect: _suffices(_evidence(context), effect))
def _collect(context: Context, effect: CollectEvidence) -> None:
    cards = _evidence(context)
    if not _suffices(cards, effect):
        record(context, [])
        return
    least = 1 if effect.amount else 0
    picked = decisions.pick(
        context.game,
        context.you,
        context.source,
        cards,
        least,
        len(cards),
        lambda some: _suffices(some, effect),
    )
    perform_moves(
        context, [zones.move(card, "exile", rule="cost" if effect.as_cost else None) for card in picked]
    )
    happens(context, _COLLECTS, context.you)


def _read(_: Reading, number: str) -> list[Item]:
    need(number.isdigit())
    return [CollectEvidence(int(number))]


COLLECT_EVIDENCE = KeywordAction(
    name="collect evidence",
    rule={"2026": "701.59"},
    terms=(CollectEvidence,),
    wordings=(
        Wording("deed", '"collect evidence" NUMERAL', _read),
        Wording("fact", '"evidence was collected"', lambda _: v.Paid(v.OPTIONAL_COST)),
        whenever_a_player("collect evidence", _COLLECTS),
    ),
    events={_COLLECTS: "{player} collects evidence"},
)
