"""Plot: for a cost it is exiled, to be cast for nothing, as a sorcery, in a later turn."""

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import KeywordAbility, Wording
from mtg_oracle.cards.ways_to_pay import AlternativeCost, SpecialAction
from mtg_oracle.events import performing as events
from mtg_oracle.grammar.parsing.reading import Item, Reading, Thing, need
from mtg_oracle.grammar.phrases.triggers import Occasion, part_of_event
from mtg_oracle.keywords.waiting import is_marked_earlier, mark
from mtg_oracle.queries import references
from mtg_oracle.queries.possibility import always
from mtg_oracle.stack import casting
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import handles
from mtg_oracle.state.objects import GameObject

_PLOTTED = v.Designation("plotted")
_BECOMES_PLOTTED = v.KeywordEvent("becomes_plotted")


class BecomePlotted(v.Effect, frozen=True):
    """Cards in exile become plotted (702.170c)."""

    what: v.Ref  # the cards


@handles(BecomePlotted, possible=always)
def _become_plotted(context: Context, effect: BecomePlotted) -> None:
    for card in references.present(context, effect.what):
        if card.zone == "exile":
            mark(card, _PLOTTED)
            events.commit(context.game, [events.about(_BECOMES_PLOTTED, card)])


def _allowed(context: Context, card: GameObject) -> bool:
    return is_marked_earlier(card, _PLOTTED) and casting.has_sorcery_timing(context.game, context.you)


def _read(r: Reading, card: Thing) -> list[Item]:
    need(card.is_stable and card.zone == "exile" and not r.static)
    return [BecomePlotted(card.ref)]


def _read_trigger(r: Reading, card: Thing) -> Occasion:
    need(card.ref == "self")
    r.zone = "exile"
    return Occasion(v.On(_BECOMES_PLOTTED, "self"), part_of_event(card, "subject"))


PLOT = KeywordAbility(
    name="plot",
    rule={"2026": "702.170"},
    form="cost",
    terms=(BecomePlotted,),
    wordings=(
        Wording("predicate", '"become plotted"', _read),
        Wording("happening", '"become plotted"', _read_trigger),
    ),
    designations=(_PLOTTED,),
    events={_BECOMES_PLOTTED: "{subject} becomes plotted"},
    casting=AlternativeCost(zone="exile", cost=v.Cost(), needs_keyword=False, allowed=_allowed),
    special=SpecialAction(
        zone="hand", timing="sorcery", take=(v.Move("self", "exile"), BecomePlotted("result"))
    ),
)
