"""A keyword action as an event: saying that it has happened, and the wordings that trigger on it."""

from collections.abc import Iterator, Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keywords import Wording
from mtg_oracle.events import performing as events
from mtg_oracle.grammar.parsing.parser import Parse
from mtg_oracle.grammar.parsing.reading import Reading, Thing, need
from mtg_oracle.grammar.phrases import things
from mtg_oracle.grammar.phrases.triggers import Occasion, part_of_event
from mtg_oracle.queries import references
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context, Event
from mtg_oracle.state.objects import Entity, GameObject, Player


def happens(context: Context, kind: v.KeywordEvent, *doers: Entity, amount: int = 0) -> None:
    """Once the action is complete. A permanent that did it is the subject, a player the `player`."""
    happened = [
        Event(kind, player=each, amount=amount)
        if isinstance(each, Player)
        else events.about(kind, each, amount=amount)
        for each in doers
    ]
    events.commit(context.game, happened)


def acting(context: Context, permanent: GameObject) -> Context:
    """For the steps of what a permanent does: it is "each", and its controller, as last known, is "you"."""
    inner = context.copy()
    found = (each for each in references.follow(context, [permanent]) if isinstance(each, GameObject))
    inner.each = doer = next((each for each in found if each.is_permanent), permanent)
    inner.fixed_controller = doer.controller
    return inner


def in_chosen_order(context: Context, permanents: Sequence[GameObject]) -> Iterator[GameObject]:
    """Of several that act at once, the players in turn order each pick theirs, one by one (701.44d)."""
    for player in context.game.in_turn_order():
        theirs = [each for each in permanents if each.controller is player]
        while theirs:
            (chosen,) = decisions.pick(context.game, player, context.source, theirs, 1, 1)
            theirs.remove(chosen)
            yield chosen


def whenever_it(verb: str, kind: v.KeywordEvent) -> Wording:
    """As in "whenever a creature you control explores"."""

    def read(_: Reading, subject: Thing) -> Occasion:
        need(subject.is_object and not subject.plural)
        need(subject.zone == "battlefield" or subject.ref == "self")
        return Occasion(v.On(kind, subject.ref), part_of_event(subject, "subject"))

    return Wording("happening", f'"{verb}"', read)


def whenever_a_player(verb: str, kind: v.KeywordEvent) -> Wording:
    """As in "whenever you proliferate"."""

    def read(_: Reading, who: Thing) -> Occasion:
        need(who.is_player and not who.plural)
        on = v.On(kind, player=None if who.ref == "players" else who.ref)
        return Occasion(on, part_of_event(who, "event_player"))

    return Wording("happening", f'"{verb}"', read)


def whenever_it_does_to(verb: str, kind: v.KeywordEvent) -> Wording:
    """As in "whenever this creature exploits a creature"."""

    def read(r: Reading, subject: Thing, counterpart: Parse) -> Occasion:
        other = things.pattern(r, counterpart, "object")
        need(subject.is_object and not subject.plural and not other.plural and other.zone == "battlefield")
        named = part_of_event(subject, "subject") + part_of_event(other, "other", by_noun=True)
        return Occasion(v.On(kind, subject.ref, other.ref), named)

    return Wording("happening", f'"{verb}" pattern', read)
