"""Warp: cast from hand for another cost, it is exiled at the next end step, to be cast in a later turn."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility, Wording
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.keywords.paying import at_next_end_step
from mtg_oracle.keywords.waiting import is_marked_earlier, mark
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import always
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import evaluates, follow, handles
from mtg_oracle.state.objects import GameObject

_WARPED = v.Designation("warped")
_READY = "warped in an earlier turn"
_MAY_BE_CAST = v.Impose(
    v.Permit("result", spells_only=True, condition=v.Is("remembered", v.Filter((_READY,)))), "forever"
)


class WarpOut(v.Effect, frozen=True):
    """Exile this permanent. Its owner may cast the card after this turn (702.185a)."""


class SpellWasWarped(v.ConditionTerm, frozen=True):
    """A spell was cast for its warp cost this turn (702.185c)."""


@handles(WarpOut, possible=always)
def _warp_out(context: Context, _: WarpOut) -> None:
    follow(context, (v.Move("self", "exile"),))
    for card in references.present(context, "result"):
        if card.zone == "exile":
            mark(card, _WARPED)
            follow(Context(context.game, context.source, card.owner, result=[card]), (_MAY_BE_CAST,))


@evaluates(SpellWasWarped)
def _was_warped(context: Context, _: SpellWasWarped) -> bool:
    spells = (event.subject for event in context.game.turn.history if event.kind == "casts")
    return any(
        isinstance(each, GameObject) and each.origin and "warp" in each.origin.costs for each in spells
    )


WARP = KeywordAbility(
    name="warp",
    rule={"2026": "702.185"},
    form="cost with X",
    wordings=(Wording("fact", '"a spell was warped this turn"', lambda _: SpellWasWarped()),),
    qualities={
        _WARPED: lambda it: _WARPED in it.designations,
        _READY: lambda it: is_marked_earlier(it, _WARPED),
    },
    resolved=at_next_end_step("warp", WarpOut()),
    casting=AlternativeCost(zone="hand"),
)
