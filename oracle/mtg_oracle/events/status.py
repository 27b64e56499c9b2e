"""Turning permanents over, and phasing (701.27, 702.26, 708)."""

from collections.abc import Sequence
from dataclasses import dataclass

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import MELDED, WARDED, Characteristics
from mtg_oracle.cards.layouts import layout_of, of_card
from mtg_oracle.errors import NotSupported
from mtg_oracle.events import performing as events
from mtg_oracle.layers import system
from mtg_oracle.queries import statics
from mtg_oracle.state import instructions
from mtg_oracle.state import removal_from_combat as removal
from mtg_oracle.state.context import Context
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import GameObject, Player


@dataclass(slots=True)
class Phasing:
    returns_with: GameObject | Player | None = None  # its host, or the player in whose untap step it does
    held_by: GameObject | None = None  # or the permanent whose leaving it waits for (610.4)
    tapped: bool = False  # as it then phases in


@dataclass(slots=True)
class Transformed:
    at: int = 0  # when a permanent last did (701.27f)


def if_face_up(permanent: GameObject) -> Characteristics:
    permanent.game.refresh()
    permanent.face_down = False
    system.derive(permanent.game)
    face_up = permanent.derived
    permanent.face_down = True
    system.derive(permanent.game)
    return face_up


def can_turn_over(permanent: GameObject, face_down: bool) -> bool:
    """Not a double-faced permanent face down (712.16), nor an instant or sorcery face up (701.40g)."""
    if not face_down and not permanent.base.types.isdisjoint(("Instant", "Sorcery")):
        return False
    double_faced = faces_of(permanent) or MELDED in permanent.designations
    if permanent.face_down and statics.cannot_become(permanent, "face up"):
        return False
    return permanent.face_down != face_down and not (face_down and double_faced)


def turn_over(game: Game, permanents: Sequence[GameObject], face_down: bool) -> None:
    turned = [each for each in permanents if can_turn_over(each, face_down)]
    for each in turned:
        each.face_down = face_down
        each.designations -= {WARDED, "manifested"}
        _renew_timestamp(game, each)
        _as_it_turns(each, transforming=False)
    events.announce(game, [] if face_down else [events.about("turns_face_up", each) for each in turned])


def _as_it_turns(permanent: GameObject, transforming: bool) -> None:
    """This is part of turning over, and comes before anything else (708.11, 712.20)."""
    for held in permanent.now.abilities.held:
        if isinstance(held.ability, v.TurnsFaceUp) and held.ability.transforming == transforming:
            instructions.follow(
                Context(permanent.game, permanent, permanent.controller), held.ability.effects
            )


def turn_up_in_command_zone(game: Game, card: GameObject) -> None:
    """It gets a new timestamp (613.7h, 613.7j)."""
    card.face_down, card.timestamp = False, game.tick()
    game.cache.elsewhere[card] = None
    game.touch()


def faces_of(member: GameObject) -> Sequence[Characteristics]:
    """The front and the back of a double-faced card or token; nothing for any other."""
    card = member.piece.card
    if card is None or not layout_of(card).double_faced:
        return member.piece.faces
    return of_card(card, 0, member.zone), of_card(card, 1, member.zone)


def can_transform(permanent: GameObject) -> bool:
    """Only day and night transform what is bound to them (702.145b, 702.145e)."""
    bound = permanent.has("daybound") or permanent.has("nightbound")
    faces = faces_of(permanent)
    if statics.cannot_become(permanent, "transformed") or not faces or permanent.face_down or bound:
        return False
    return faces[0 if permanent.face else 1].types.isdisjoint(("Instant", "Sorcery"))  # 701.27d


def transform(game: Game, permanents: Sequence[GameObject]) -> None:
    turned = list(filter(can_transform, permanents))
    for each in turned:
        show_other_face(game, each)
        _as_it_turns(each, transforming=True)
    events.announce(game, [events.about("transforms", each) for each in turned])


def show_other_face(game: Game, permanent: GameObject) -> None:
    """It stays the same object (712.18)."""
    if statics.cannot_become(permanent, "transformed"):
        raise NotSupported("day and night meet a permanent that cannot transform")
    permanent.face = 0 if permanent.face else 1
    permanent.base = faces_of(permanent)[permanent.face]
    permanent.state(Transformed).at = game.tick()
    _renew_timestamp(game, permanent)


def _renew_timestamp(game: Game, permanent: GameObject) -> None:
    """Turning over gives a new timestamp (613.7f, 613.7g)."""
    if game.edition.turning_over_renews_timestamp:
        permanent.timestamp = game.tick()
    game.note("turned-over", permanent=permanent)
    game.touch()


def release_phased_out(game: Game) -> None:
    """What waited for a permanent to leave phases in right after it has, all together (610.4, 610.4d)."""
    free = [each for each in game.phased_out if (holder := each.state(Phasing).held_by) and holder.gone]
    for each in free:
        each.tapped |= each.state(Phasing).tapped
        each.state(Phasing).held_by = None
    if free:
        phase(game, (), freed=free)


def phase(
    game: Game,
    leaving: Sequence[GameObject],
    returning_for: Player | None = None,
    freed: Sequence[GameObject] = (),
) -> None:
    """Phase some out, and at once phase in what left under a player's control. Attachments go along."""
    before = statics.index(game)
    back = [
        each
        for each in game.phased_out
        if each in freed or (returning_for and each.state(Phasing).returns_with is returning_for)
    ]
    for host in back:
        back += (each for each in game.phased_out if each.state(Phasing).returns_with is host)
    away = [each for each in leaving if not statics.cannot_become(each, "phased out")]
    for each in away:
        each.state(Phasing).returns_with = each.controller
    for host in away:
        for each in game.battlefield:
            if each.attached_to is host:  # 702.26g, 702.26h
                each.state(Phasing).returns_with = host
                away += [] if each in away else [each]
    happened = [events.about("phases_out", each) for each in away] + [
        events.about("phases_in", each) for each in back
    ]
    for each in away:
        removal.remove_from_combat(game, each)
        del game.battlefield[each]
        game.phased_out.append(each)
        each.phased_out = True
    for each in back:
        game.phased_out.remove(each)
        game.battlefield[each] = None
        each.phased_out = False
    if happened:
        game.note("events", events=happened)
        game.touch()
        events.announce(game, happened, before)
