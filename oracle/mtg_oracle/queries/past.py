"""What has happened this turn, last turn, or by an ability's own instructions."""

from collections.abc import Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.queries import patterns
from mtg_oracle.state.context import Context, Event
from mtg_oracle.state.objects import Entity


def events(context: Context, on: v.On, span: v.Span, earlier: bool = False) -> list[Event]:
    turn = context.game.turn
    history: Sequence[Event] = turn.history
    if span == "this_way":
        history = context.brought_about
    elif span == "last_turn":
        history = turn.last_history
    elif span == "this_step":
        history = history[max((n for n, event in enumerate(history) if event.kind == "step"), default=0) :]
    if earlier and context.event in history:
        history = history[: history.index(context.event)]
    return [event for event in history if patterns.had_happened(context, on, event)]


def involved(context: Context, term: v.Involved) -> list[Entity]:
    parts = (getattr(event, term.part) for event in events(context, term.on, term.span))
    return list(dict.fromkeys(filter(None, parts)))
