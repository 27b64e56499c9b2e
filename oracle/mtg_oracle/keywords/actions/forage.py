"""Forage: exile three cards from your graveyard, or sacrifice a Food."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAction, Wording
from mtg_oracle.keywords.occurring import happens, whenever_a_player
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import can_follow, follow, handles, record

_FORAGES = v.KeywordEvent("forages")
_FOOD = v.Filter(("Food",), controller="you")


class Forage(v.Payable, frozen=True):
    """Forage (701.61)."""


def _ways(context: Context) -> list[v.Effect]:
    """A card that is being cast is no longer in the graveyard (601.2a)."""
    source = context.source
    context.remembered = [
        card for card in context.you.graveyard if card.piece is not source.piece or source.zone != "stack"
    ]
    return [v.Pick(((v.Move(v.Choose("remembered", 3), "exile"),), (v.Sacrifice(v.Choose(_FOOD)),)))]


def _can_forage(context: Context, _: Forage) -> bool:
    inner = context.copy()
    return can_follow(inner, _ways(inner))


@handles(Forage, possible=_can_forage)
def _forage(context: Context, effect: Forage) -> None:
    if able := _can_forage(context, effect):
        inner = context.copy()
        follow(inner, _ways(inner))
        happens(context, _FORAGES, context.you)
    record(context, None, int(able))


FORAGE = KeywordAction(
    name="forage",
    rule={"2026": "701.61"},
    terms=(Forage,),
    wordings=(Wording("deed", '"forage"', lambda _: [Forage()]), whenever_a_player("forage", _FORAGES)),
    events={_FORAGES: "{player} forages"},
)
