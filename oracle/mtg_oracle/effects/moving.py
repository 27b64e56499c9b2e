"""Instructions that move cards and permanents, and make tokens."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import WARDED, Characteristics, printed
from mtg_oracle.cards.layouts import layout_of
from mtg_oracle.combat import attackers, blockers
from mtg_oracle.errors import NotSupported
from mtg_oracle.events import performing as events
from mtg_oracle.events import replacement, status, zones
from mtg_oracle.layers import changes, system
from mtg_oracle.queries import amounts, references, statics, traits
from mtg_oracle.queries.possibility import always, enough, enough_objects, enough_permanents, is_known
from mtg_oracle.queries.references import Entering, Linked
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context, Event, ResolvedEffect
from mtg_oracle.state.game import MOST_PERMANENTS, Game
from mtg_oracle.state.instructions import handles, record
from mtg_oracle.state.objects import GameObject, Player, controller_of


def perform_moves(context: Context, proposed: Sequence[Event]) -> list[GameObject]:
    """Later instructions can find what was moved (400.7j), and know a permanent as it last was."""
    moves = [event for event in events.perform(context.game, proposed) if event.kind == "moves"]
    old = [event.subject for event in moves if isinstance(event.subject, GameObject)]
    context.followed |= set(old)
    result = (e.subject if e.origin in ("battlefield", "stack") else e.arrival for e in moves)
    record(context, [each for each in result if each])
    return [event.arrival for event in moves if event.arrival]


def _can_destroy(context: Context, effect: v.Destroy) -> bool:
    return enough_permanents(context, effect.what, lambda each: not each.has("indestructible"))


@handles(v.Destroy, possible=_can_destroy)
def destroy(context: Context, effect: v.Destroy) -> None:
    doomed = references.permanents(context, effect.what)
    proposed = [event for each in doomed for event in zones.destruction(context.game, each)]
    for event in proposed:
        event.regenerable = effect.regenerate
    perform_moves(context, proposed)


def _can_sacrifice(context: Context, effect: v.Sacrifice) -> bool:
    players = references.players(context, effect.what.by if isinstance(effect.what, v.Choose) else effect.by)
    return enough_permanents(
        context,
        effect.what,
        lambda each: (
            each.controller in players and not statics.ruled(context.game, "cant_be_sacrificed", each)
        ),
    )


@handles(v.Sacrifice, possible=_can_sacrifice)
def sacrifice(context: Context, effect: v.Sacrifice) -> None:
    """A player can sacrifice only what they control (701.21a)."""
    if isinstance(effect.what, v.Choose):
        chosen = references.choose(context, effect.what, lambda player, each: controller_of(each) is player)
        doomed = [each for each in chosen if isinstance(each, GameObject)]
    else:
        players = references.players(context, effect.by)
        doomed = [each for each in references.permanents(context, effect.what) if each.controller in players]
    perform_moves(context, [zones.move(each, "graveyard", "sacrifices") for each in doomed])


def _can_move(context: Context, effect: v.Move) -> bool:
    def is_free(each: GameObject) -> bool:
        if effect.to != "battlefield":
            return zones.can_move(context.game, zones.move(each, effect.to))
        return each.zone != "battlefield" and not statics.ruled(context.game, "cant_enter", each)

    return enough_objects(context, effect.what, is_free)


@handles(v.Move, possible=_can_move)
def move(context: Context, effect: v.Move) -> None:
    game, source = context.game, context.source
    if effect.until_leaves and source.gone:  # 610.3a, 610.3b
        record(context, [])
        return
    if effect.position == "shuffled":
        _shuffle_in(context, effect)
        return
    moving = references.present(context, effect.what)
    if effect.manifested and len(moving) > 1:  # one at a time (701.40e)
        record(
            context, [it for each in moving for it in perform_moves(context, _entry(context, effect, each))]
        )
        return
    if effect.to == "battlefield":
        proposed = [
            event for each in moving if each.zone != "battlefield" for event in _entry(context, effect, each)
        ]
    else:
        proposed = [
            zones.move(each, effect.to)
            for each in moving
            if effect.to in ("library", "exile") or each.zone != effect.to
        ]
        for event in proposed:
            event.position = effect.position
            if effect.face_down and isinstance(event.subject, GameObject):
                event.arrival = zones.successor(event.subject, effect.to)
                event.arrival.face_down = True
        if effect.by and (orderer := references.players(context, effect.by)):
            for event in proposed:
                event.orderer = orderer[0]
    arrivals = [each for each in perform_moves(context, proposed) if each.zone == effect.to]
    for lasting in game.lasting if effect.changes else ():
        if lasting.changes and not lasting.changes.keys().isdisjoint(arrivals):
            lasting.timestamp = game.tick()  # later than their own static abilities (613.7n)
            game.touch()
    if effect.to != "battlefield":
        put = [(each, counters) for each in arrivals for counters in effect.counters]
        events.perform(
            game, [events.counters(each, c.counter, amounts.natural(context, c.amount)) for each, c in put]
        )
    if effect.attacking:
        like = references.objects(context, effect.attacking_like) if effect.attacking_like else []
        attackers.enter_attacking(game, arrivals, like)
    if effect.link:
        source.state(Linked).cards.extend(arrivals)
        game.touch()
    if effect.until_leaves:
        origins = {
            event.subject.piece: event.origin for event in proposed if isinstance(event.subject, GameObject)
        }
        returns = [(each, origins[each.piece] or "battlefield") for each in arrivals]
        game.lasting.append(
            ResolvedEffect(context, "forever", game.tick(), game.turn.number, returns=returns)
        )
        zones.return_from_exile(game)


def _shuffle_in(context: Context, effect: v.Move) -> None:
    """A library is shuffled even if nothing arrives in it (701.24c, 701.24d)."""
    named = references.objects(context, effect.what)
    libraries = {each.owner for each in named}.union(
        references.players(context, effect.by) if effect.by else ()
    )
    there = (each for each in references.follow(context, named) if isinstance(each, GameObject))
    proposed = [zones.move(each, "library") for each in there]
    for event in proposed:
        event.position = "random_bottom"
    perform_moves(context, proposed)
    _shuffle(context.game, [each for each in context.game.in_turn_order() if each in libraries])


@handles(v.Simultaneously, possible=always)
def simultaneously(context: Context, effect: v.Simultaneously) -> None:
    players = references.players(context, effect.sacrifice.by)
    doomed = (
        each for each in references.permanents(context, effect.sacrifice.what) if each.controller in players
    )
    cards = references.present(context, effect.move.what)
    entries = [event for each in cards for event in _entry(context, effect.move, each)]
    perform_moves(context, [*(zones.move(each, "graveyard", "sacrifices") for each in doomed), *entries])


def _entry(context: Context, effect: v.Move, card: GameObject) -> list[Event]:
    controllers = (
        [card.owner] if effect.controller == "owner" else references.players(context, effect.controller)
    )
    has_back = layout_of(card.piece.card).arrives_transformed
    if not controllers or (effect.transformed and not has_back):  # 712.14a
        return []
    event = zones.entry(card, controllers[0], 1 if effect.transformed else None)
    assert event.arrival
    if effect.changes:
        fixed = tuple(filter(None, (changes.fix(context, each, event.arrival) for each in effect.changes)))
        game = context.game
        game.lasting.append(
            ResolvedEffect(context.copy(), "forever", game.tick(), game.turn.number, {event.arrival: fixed})
        )
    event.arrival.face_down = effect.face_down
    if effect.manifested:
        event.arrival.face_down, event.arrival.designations = (
            True,
            frozenset({"manifested", WARDED} if effect.warded else {"manifested"}),
        )
    return [event] if _set_up(context, event.arrival, effect) else []


def _set_up(context: Context, new: GameObject, effect: v.Move | v.CreateToken) -> bool:
    """Says whether it can enter: an Aura cannot without its named host (303.4i)."""
    new.tapped = effect.tapped
    if "affected" in v.walk(effect.counters):  # as it would be on the battlefield (614.12)
        system.preview(context.game, new)
    for each in effect.counters:
        new.counters[each.counter] = new.counters.get(each.counter, 0) + amounts.natural(
            context, each.amount, new
        )
    if effect.attached_to:
        new.attached_to = next(
            iter(references.follow(context, references.select(context, effect.attached_to))), None
        )
        return new.attached_to is not None or "Aura" not in new.base.types
    return True


@handles(
    v.CreateToken, possible=lambda context, effect: not effect.copy_of or is_known(context, effect.copy_of)
)
def create_token(context: Context, effect: v.CreateToken) -> None:
    game = context.game
    sides: Sequence[Player | None] = references.players(context, effect.against) if effect.against else [None]
    entries = {side: _entries(context, effect) for side in sides}
    arrivals = perform_moves(context, [event for each in entries.values() for event in each])
    for side in filter(None, entries):
        walkers = (each for each in game.battlefield if each.controller is side and each.is_a("Planeswalker"))
        tokens = [event.arrival for event in entries[side] if event.arrival and event.arrival in arrivals]
        attackers.set_attacking(game, tokens, [side, *walkers])
    if game.edition.token_owner == "first controller":
        for each in arrivals:
            each.piece.owner = each.default_controller
    if effect.attacking:
        attackers.enter_attacking(game, arrivals)
    for attacker in references.permanents(context, effect.blocking) if effect.blocking else ():
        blockers.enter_blocking(game, arrivals, attacker)


class _Lot(NamedTuple):
    """Some tokens that are all alike."""

    creation: Event
    effect: v.CreateToken
    model: "_Model"


def _lots(context: Context, effect: v.CreateToken, creator: Player) -> list[_Lot]:
    models = [_Model([printed(face) for face in (effect.face, effect.back) if face])] if effect.face else []
    if effect.copy_of:
        context.game.refresh()
        models += map(_model_of, references.objects(context, effect.copy_of))
    count = amounts.natural(context, effect.amount, creator)
    return [
        _Lot(
            Event("creates_tokens", _token(context, effect, creator, model), None, creator, count),
            effect,
            model,
        )
        for model in models
        if count
    ]


def _replaced(game: Game, creator: Player, lots: list[_Lot]) -> list[_Lot]:
    """All that one player creates at once is one event, which each effect changes once (614.5)."""
    waiting = [*statics.index(game).replacements.get("creates_tokens", ())]
    while found := [it for it in waiting if any(replacement.applies(it, lot.creation) for lot in lots)]:
        active = replacement.choose_first(game, creator, found)
        waiting.remove(active)
        ability, hit = active.ability, [lot for lot in lots if replacement.applies(active, lot.creation)]
        assert isinstance(ability, v.Replace)
        game.note("replacement", by=active, event=hit[0].creation)
        whole = replacement.knowing(
            active, replace(hit[0].creation, amount=sum(it.creation.amount for it in hit))
        )
        for lot in hit:
            lot.creation.amount = amounts.natural(
                replacement.knowing(active, lot.creation), ability.amount or 0
            )
        for more in ability.effects:
            assert isinstance(more, v.CreateToken)
            alike = v.changed(more, tapped=hit[0].effect.tapped, counters=hit[0].effect.counters)
            lots += _lots(whole, alike, creator)
        lots = [lot for lot in lots if lot.creation.amount]
    return lots


def _entries(context: Context, whole: v.CreateToken) -> list[Event]:
    game, proposed = context.game, list[Event]()
    for creator in game.in_turn_order():
        parts = (it for it in (whole, *whole.also) if creator in references.players(context, it.who))
        for creation, effect, model in _replaced(
            game, creator, [lot for it in parts for lot in _lots(context, it, creator)]
        ):
            if len(game.battlefield) + len(proposed) + creation.amount > MOST_PERMANENTS:
                raise NotSupported(f"more than {MOST_PERMANENTS} permanents")
            for token in (_token(context, effect, creator, model) for _ in range(creation.amount)):
                event = zones.entry(token, creator, token.face)
                event.origin = None
                proposed += [event] if event.arrival and _set_up(context, event.arrival, effect) else []
    return proposed


class _Model(NamedTuple):
    """What a token is made from: one face, or a front and a back."""

    faces: Sequence[Characteristics]
    up: int = 0


def _model_of(original: GameObject) -> _Model:
    """707.8a. A copy effect on the original covers both its faces."""
    faces, up = status.faces_of(original), original.face or 0
    if not faces or not original.game.edition.double_faced_tokens:
        return _Model([changes.on_one_face(original.copiable)])
    return _Model(faces if original.copiable is original.base else [original.copiable] * 2, up)


def _token(context: Context, effect: v.CreateToken, creator: Player, model: _Model) -> GameObject:
    """Its creator owns a token, which has only the characteristics given (111.2, 111.3)."""
    game = context.game
    owner = context.you if game.edition.token_owner == "effect's controller" else creator
    token = game.new_object(game.new_piece(owner, "token"), "battlefield", model.faces[model.up], creator)
    faces = tuple(changes.copiable(context, each, effect.exceptions, token) for each in model.faces)
    token.base = token.derived = faces[model.up]
    if len(faces) > 1:
        token.piece.faces, token.face = faces, model.up
    return token


def _can_draw(context: Context, effect: v.Draw) -> bool:
    """An empty library is no bar, but "can't draw" is (121.3)."""
    return enough(context, effect.who, lambda player: not statics.ruled(context.game, "cant_draw", player))


@handles(v.Draw, possible=_can_draw)
def draw(context: Context, effect: v.Draw) -> None:
    """Several players draw in turn order (121.2c)."""
    counts = {
        each: amounts.natural(context, effect.amount, each)
        for each in references.players(context, effect.who)
    }
    record(
        context,
        [card for player, count in counts.items() for card in zones.draw(context.game, player, count)],
    )


def _discardable(context: Context, effect: v.Discard, player: Player) -> list[GameObject]:
    return [card for card in player.hand if references.includes(context, effect.fits, card, in_zone=False)]


def _can_discard(context: Context, effect: v.Discard) -> bool:
    """A whole hand may be an empty one, but a particular card must be there."""

    def needed(player: Player) -> int:
        if effect.up_to:
            return 0
        if effect.amount == "all":
            return 1 if effect.fits and effect.fits.among else 0
        return amounts.natural(context, effect.amount, player)

    players = references.players(context, effect.who)
    return any(len(_discardable(context, effect, each)) >= needed(each) for each in players)


@handles(v.Discard, possible=_can_discard)
def discard(context: Context, effect: v.Discard) -> None:
    chosen: list[GameObject] = []
    for player in references.players(context, effect.who):
        cards = _discardable(context, effect, player)
        if effect.up_to:
            most = len(cards) if effect.amount == "all" else amounts.natural(context, effect.amount, player)
            cards = decisions.pick(context.game, player, context.source, cards, 0, most)
        elif effect.amount != "all":
            count = amounts.natural(context, effect.amount, player)
            chooser = (
                next(iter(references.players(context, effect.chooser)), player) if effect.chooser else player
            )
            if effect.at_random:
                cards = decisions.at_random(context.game, player, context.source, cards, count)
            else:
                cards = decisions.pick(context.game, chooser, context.source, cards, count, count)
        chosen += cards
    perform_moves(context, [zones.move(card, "graveyard", "discards") for card in chosen])


def _can_mill(context: Context, effect: v.Mill) -> bool:
    """Not more cards than the library has (701.17b)."""
    players = references.players(context, effect.who)
    return any(len(each.library) >= amounts.natural(context, effect.amount, each) for each in players)


@handles(v.Mill, possible=_can_mill)
def mill(context: Context, effect: v.Mill) -> None:
    players = references.players(context, effect.who)
    entering = context.game.state(Entering).objects  # which are passed over (614.13c)
    cards: list[GameObject] = []
    for each in players:
        staying = (card for card in each.library if card not in entering)
        cards += islice(staying, amounts.natural(context, effect.amount, each))
    perform_moves(context, [zones.move(card, "graveyard", "mills") for card in cards])


def _may_search(context: Context, player: Player, owner: Player) -> bool:
    bans = statics.rules(context.game, "cant_search", player)
    return not any(ban.rule.word != "own" or context.you is player is owner for ban in bans)


def _can_search(context: Context, effect: v.Search) -> bool:
    return bool(effect.also) or any(
        _may_search(context, player, owner)
        for player in references.players(context, effect.who)
        for owner in (references.players(context, effect.of) if effect.of else [player])
    )


@handles(v.Search, possible=_can_search)
def search(context: Context, effect: v.Search) -> None:
    """A search for a stated quality may fail (701.23b)."""
    found: list[GameObject] = []
    for player in references.players(context, effect.who):
        owners = references.players(context, effect.of) if effect.of else [player]
        libraries = [each for each in owners if _may_search(context, player, each)]
        depth = min(
            (each.amount for each in statics.rules(context.game, "searches_top", player)), default=None
        )
        seen = [card for owner in libraries for card in owner.library[:depth]]
        seen += (card for owner in owners for zone in effect.also for card in getattr(owner, zone))
        cards = [card for card in seen if references.fits(context, card, effect.fits)]
        most = len(cards) if effect.any_number else amounts.natural(context, effect.count, player)
        any_card = v.changed(effect.fits, zone="battlefield", owner=None) in (v.Filter(), v.Filter(("card",)))
        may_fail = effect.up_to or effect.any_number or (effect.also and not effect.thorough)
        least = most if any_card and not may_fail else 0
        go_together = partial(traits.suit, context, effect.fits)
        public = [card for card in cards if card.zone == "graveyard" and effect.thorough]
        if effect.any_number:
            hidden = [card for card in cards if card not in public]
            picked = public + decisions.pick(
                context.game, player, context.source, hidden, 0, most, go_together
            )
        else:
            least = max(least, min(most, len(public)))
            picked = decisions.pick(context.game, player, context.source, cards, least, most, go_together)
        found += picked
        # Whoever takes all the cards from another zone is taken to have left the library alone.
        goes_on = effect.fits.but == "remembered"  # a further part of one search
        if not goes_on and (effect.thorough or not picked or any(card.zone == "library" for card in picked)):
            events.announce(
                context.game, [Event("searches", other=each, player=player) for each in libraries]
            )
    record(context, found)


@handles(v.Shuffle, possible=always)
def shuffle(context: Context, effect: v.Shuffle) -> None:
    _shuffle(context.game, references.players(context, effect.who))


def _shuffle(game: Game, players: Sequence[Player]) -> None:
    for player in players:
        game.shuffle(player.library)
        events.perform(game, [Event("shuffles", player=player)])


@handles(v.Scry, possible=always)
def scry(context: Context, effect: v.Scry) -> None:
    game, you = context.game, context.you
    count = amounts.natural(context, effect.amount)
    seen = you.library[:count]
    away = decisions.pick(game, you, context.source, seen, 0, len(seen))
    kept = decisions.order(
        game, you, [card for card in seen if card not in away], lambda card: card, may_stay=True
    )
    you.library[:] = [*kept, *you.library[len(seen) :], *away]
    if effect.surveil:
        perform_moves(context, [zones.move(card, "graveyard") for card in away])
    if count:  # even with no card to look at (701.22d, 701.25d)
        events.perform(game, [Event(v.KeywordEvent("surveils") if effect.surveil else "scries", player=you)])
