"""Moving between zones, which makes a new object (400)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.layouts import of_card
from mtg_oracle.events import performing as events
from mtg_oracle.events import replacement
from mtg_oracle.queries import statics
from mtg_oracle.state import decisions, stickers
from mtg_oracle.state import removal_from_combat as removal
from mtg_oracle.state.context import Event
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Entity, GameObject, Player
from mtg_oracle.vocabulary.words import COMMAND_ZONE_TYPES, PERMANENT_TYPES


@dataclass(slots=True)
class Strays:
    """Tokens and copies in zones where they cannot stay (704.5d, 704.5e)."""

    objects: list[GameObject] = field(default_factory=list)


@dataclass(slots=True)
class FailedDraws:
    """Who has drawn from an empty library since state-based actions were last checked (704.5b)."""

    players: set[Player] = field(default_factory=set)


def move(
    moving: GameObject, destination: str, cause: v.EventKind | None = None, rule: str | None = None
) -> Event:
    """A proposed move."""
    player = moving.controller if moving.zone in ("battlefield", "stack") else moving.owner
    return Event("moves", moving, None, player, 1, moving.zone, destination, cause, rule=rule)


def entry(moving: GameObject, controller: Player, face: int | None = None) -> Event:
    """A proposed move to the battlefield. How it enters is worked out on the event's `arrival`."""
    event = move(moving, "battlefield")
    event.player = controller
    event.arrival = successor(moving, "battlefield", controller, face)
    return event


def successor(
    old: GameObject, zone: str, controller: Player | None = None, face: int | None = None
) -> GameObject:
    """The new object that it would be, with no memory of the old (400.7)."""
    card = old.piece.card
    new = old.game.new_object(old.piece, zone, of_card(card, face, zone) if card else old.base, controller)
    new.face = face
    stickers.carry_over(old, new)
    return new


def destruction(game: Game, permanent: GameObject, rule: str | None = None) -> list[Event]:
    """None, if it is indestructible (702.12b)."""
    if permanent.has("indestructible"):
        game.note("indestructible", permanent=permanent)
        return []
    return [move(permanent, "graveyard", "destroyed", rule)]


def can_move(game: Game, event: Event) -> bool:
    moving = event.subject
    assert isinstance(moving, GameObject)
    if not moving.present or not COMMAND_ZONE_TYPES.isdisjoint(moving.base.types):  # 400.4b
        return False
    if moving.piece.nature == "token" and moving.zone != "battlefield" and event.origin is not None:
        return game.edition.departed_tokens_can_return  # 111.8
    if moving.zone == "sideboard" and game.options.commander:  # 903.11
        return "companion" in moving.designations
    if event.cause == "sacrifices":
        return not statics.ruled(game, "cant_be_sacrificed", moving)
    if event.destination == "battlefield":  # 400.4a
        assert event.arrival
        permanent = event.arrival.face_down or not PERMANENT_TYPES.isdisjoint(event.arrival.base.types)
        return permanent and not statics.ruled(game, "cant_enter", moving)
    return True


def put(game: Game, new: GameObject, position: int | str = 1) -> None:
    """Add an object to its zone."""
    if new.zone == "battlefield":
        game.battlefield[new] = None
        return
    if new.piece.nature == "token" or (new.piece.nature == "copy" and new.zone != "stack"):
        game.state(Strays).objects.append(new)
    pile = game.pile(new)
    pile.insert(position - 1 if new.zone == "library" and isinstance(position, int) else len(pile), new)
    zones = new.base.abilities.zones
    if (
        new.zone == "stack"
        or stickers.on(new)
        or ((new.zone in zones or "anywhere" in zones) and not new.face_down)
    ):
        game.cache.elsewhere[new] = None


def take_out(game: Game, old: GameObject) -> None:
    """Remove an object from its zone. From now on it is only last known information."""
    if old.phased_out:
        game.phased_out.remove(old)
    elif old.zone == "battlefield":
        del game.battlefield[old]
        removal.leave_battlefield(game, old)
    else:
        game.pile(old).remove(old)
        game.cache.elsewhere.pop(old, None)
    old.gone = True


def note_attachments(game: Game, leaving: Iterable[Entity | None]) -> None:
    """Last known information has what was attached, even what leaves at the same moment (608.2h)."""
    hosts = set(leaving)
    for each in game.battlefield:
        if isinstance(host := each.attached_to, GameObject) and host in hosts:
            host.worn += (each,)


def further_components(happening: Sequence[Event]) -> list[Event]:
    """One permanent leaves, and each of its cards arrives: the others as if from nowhere (712.21, 730.3)."""
    return [
        replace(event, subject=part, player=part.owner, origin=None, cause=None, arrival=None)
        for event in happening
        if event.origin == "battlefield" and event.kind == "moves"
        for part in _mover(event).merged
    ]


def move_all(game: Game, moves: Sequence[Event]) -> None:
    if not moves:
        return
    moment = game.tick()
    if leaving := [event.subject for event in moves if event.origin == "battlefield"]:
        note_attachments(game, leaving)
    for event in _in_placing_order(game, moves):
        old = event.subject
        assert isinstance(old, GameObject) and event.destination
        if old.gone:  # two reasons to go, in one event
            continue
        if event.origin is None:  # a token comes from nowhere
            old.gone = True
        else:
            take_out(game, old)
        if old.piece.nature == "none":  # an ability has nowhere to go (608.2n)
            continue
        if event.arrival is None or event.arrival.zone != event.destination:
            event.arrival = successor(old, event.destination)
        new = old.successor = event.arrival
        new.entered = new.controlled_since = moment
        new.timestamp = game.tick()
        put(game, new, event.position)
    for owner in {
        event.subject.owner: None
        for event in moves
        if event.position == "shuffled" and isinstance(event.subject, GameObject)
    }:
        placed = [e.arrival for e in moves if isinstance(e.position, int)]  # they stay put (701.24g)
        fixed = {place: card for place, card in enumerate(owner.library) if card in placed}
        owner.library[:] = [card for card in owner.library if card not in placed]
        game.shuffle(owner.library)
        for place, card in fixed.items():
            owner.library.insert(place, card)
        shuffled = (e for e in moves if e.position == "shuffled" and _mover(e).owner is owner)
        game.unannounced += (Event("shuffles", player=owner) for _ in shuffled)  # one for each (701.24f)


def _in_placing_order(game: Game, moves: Sequence[Event]) -> Sequence[Event]:
    """Who orders what arrives together: timestamps (613.7m), and cards put into a library (401.4)."""
    if len(moves) == 1:
        return moves
    ordered: list[Event] = []
    stamped = [event for event in moves if event.destination == "battlefield" and _order_matters(event)]
    for player in game.in_turn_order():
        theirs = [
            e
            for e in stamped
            if (e.player if game.edition.players_order_own_timestamps else game.active) is player
        ]
        ordered += decisions.order(game, player, theirs, _mover, may_stay=True)
        for position in (1, "bottom"):
            tucked = [
                e
                for e in moves
                if e.destination == "library"
                and e.position == position
                and (e.orderer or _mover(e).owner) is player
            ]
            tucked = decisions.order(game, player, tucked, _mover, may_stay=True)
            ordered += reversed(tucked) if position == 1 else tucked
    placed = set(ordered)
    return ordered + [event for event in moves if event not in placed]


def _mover(event: Event) -> GameObject:
    assert isinstance(event.subject, GameObject)
    return event.subject


def _order_matters(event: Event) -> bool:
    statics_held = event.arrival.base.abilities.continuous if event.arrival else ()
    changes = (
        each
        for held in statics_held
        if isinstance(held.ability, v.Continuous) and not held.ability.defining
        for each in held.ability.changes
    )
    return any(not isinstance(change, v.Modify) for change in changes)


_WHOLE_DRAWS: tuple[tuple[v.EventKind, int], ...] = (("draws_some", 1), ("draws_several", 2))


def draw(game: Game, player: Player, count: int) -> list[GameObject]:
    """One card at a time (121.2). Drawing from an empty library is only noted (121.4)."""
    drawn: list[GameObject] = []
    for kind, least in _WHOLE_DRAWS:  # the outer event first (616.1g)
        if count >= least and kind in statics.index(game).replacements:
            whole, sequels = replacement.replace_all(game, [Event(kind, player=player, amount=count)])
            count = sum(event.amount for event in whole)
            for sequel in sequels:
                sequel()
    for _ in range(min(count, len(player.library) + 100)):
        if statics.ruled(game, "cant_draw", player):
            break
        draws, sequels = replacement.replace_all(game, [Event("draws", player=player, amount=1)])
        for _ in range(sum(event.amount for event in draws)):
            if player.library:
                moved = events.commit(game, [move(player.library[0], "hand", "draws")])
                drawn += (event.arrival for event in moved if event.arrival)
            else:
                game.note("failed-draw", player=player)
                game.state(FailedDraws).players.add(player)
                game.touch()
        for sequel in sequels:
            sequel()
    return drawn


def return_from_exile(game: Game) -> None:
    """What was exiled until a permanent leaves comes back right after it has (610.3)."""
    ended = [lasting for lasting in game.lasting if lasting.returns and lasting.context.source.gone]
    if ended:
        game.lasting = [lasting for lasting in game.lasting if lasting not in ended]
        back = (pair for lasting in ended for pair in lasting.returns)
        events.perform(
            game,
            [entry(card, card.owner) if zone == "battlefield" else move(card, zone) for card, zone in back],
        )
