"""Aura swap: for a cost, it may change places with an Aura card in your hand."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Abilities, KeywordAbility
from mtg_oracle.effects.moving import perform_moves
from mtg_oracle.events import attachment, zones
from mtg_oracle.keywords.shorthand import cost_of
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context, Event
from mtg_oracle.state.instructions import handles
from mtg_oracle.state.objects import GameObject


class SwapAura(v.Effect, frozen=True):
    """Exchange this permanent with an Aura card in your hand (702.65a)."""


def _entries(context: Context) -> dict[GameObject, Event]:
    """For each card with which both halves of the exchange can be done (702.65b)."""
    aura, you = context.source, context.you
    if not aura.is_permanent or aura.owner is not you or aura.attached_to is None:
        return {}
    found = {}
    for card in (each for each in you.hand if each.is_a("Aura")):
        entry = zones.entry(card, you)
        assert entry.arrival
        if zones.can_move(context.game, entry) and attachment.can_be_attached(
            entry.arrival, aura.attached_to
        ):
            entry.arrival.attached_to = aura.attached_to
            found[card] = entry
    return found


@handles(SwapAura, possible=lambda context, _: bool(_entries(context)))
def _swap(context: Context, _: SwapAura) -> None:
    entries = _entries(context)
    for card in decisions.pick(context.game, context.you, context.source, list(entries), 1, 1):
        perform_moves(context, [zones.move(context.source, "hand"), entries[card]])


def _abilities(keyword: v.Keyword) -> Abilities:
    return (v.Activated((v.May((SwapAura(),)),), cost=cost_of(keyword)),)


AURA_SWAP = KeywordAbility(
    name="aura swap",
    rule={"2014": "702.64", "2026": "702.65"},
    form="cost",
    abilities=_abilities,
    terms=(SwapAura,),
)
