"""Instructions that counter, copy or cast."""

from contextlib import suppress

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.layouts import layout_of
from mtg_oracle.cards.ways_to_pay import AlternativeCost
from mtg_oracle.effects.moving import perform_moves
from mtg_oracle.errors import Illegal, NotSupported
from mtg_oracle.events import performing as events
from mtg_oracle.events import status, zones
from mtg_oracle.layers import changes
from mtg_oracle.queries import amounts, references, statics
from mtg_oracle.queries.possibility import enough_objects, is_known
from mtg_oracle.stack import casting, optional_costs, special_actions, targets
from mtg_oracle.state import decisions
from mtg_oracle.state.context import Context
from mtg_oracle.state.instructions import handles, record
from mtg_oracle.state.objects import Entity, GameObject, Player


def _can_be_countered(context: Context, entry: GameObject) -> bool:
    bans = statics.rules(context.game, "cant_be_countered", entry)
    return not any(ban.covers(context.game.resolving) for ban in bans)


def _can_counter(context: Context, effect: v.Counter) -> bool:
    return enough_objects(
        context,
        effect.what,
        lambda each: each.zone == "stack" and _can_be_countered(context, each),
    )


@handles(v.Counter, possible=_can_counter)
def counter(context: Context, effect: v.Counter) -> None:
    entries = [each for each in references.present(context, effect.what) if each.zone == "stack"]
    countered = [each for each in entries if _can_be_countered(context, each)]
    perform_moves(context, [zones.move(each, effect.to, "countered") for each in countered])


@handles(v.CopySpell, possible=lambda context, effect: is_known(context, effect.what))
def copy_spell(context: Context, effect: v.CopySpell) -> None:
    """A spell that has left the stack is copied as last known."""
    originals = [each for each in references.objects(context, effect.what) if each.context]
    originals = [each for each in originals if not statics.cannot_become(each, "copied")]
    count = amounts.natural(context, effect.amount)
    copies = []
    for player in references.players(context, effect.who):
        for original in originals:
            if effect.for_each_other or effect.aimed_at:
                made = _aimed_copies(context, player, original, effect)
            else:
                made = [_copy(context, player, original, effect) for _ in range(count)]
            copies += [_put_on_stack(each, effect.new_targets) for each in made]
            more = (
                statics.rules(context.game, "copies_more", player)
                if made and not original.instructions
                else []
            )
            for _ in range(sum(each.amount for each in more)):
                copies.append(_put_on_stack(_copy(context, player, original, effect), True))
    record(context, copies)


def _aimed_copies(
    context: Context, player: Player, original: GameObject, effect: v.CopySpell
) -> list[GameObject]:
    """Every target of such a copy is one object or player, which must be legal (707.10d, 707.10e)."""
    game, sample = context.game, _copy(context, player, original, effect)
    aimed_at = references.select(context, effect.for_each_other or effect.aimed_at or "self")
    taken = references.targets_of(original) if effect.for_each_other else []
    able = [each for each in aimed_at if each not in taken and _could_target(sample, each)]
    if effect.aimed_at:
        able = decisions.pick(game, player, context.source, able, 1, 1)
    copies = []
    for target in reversed(decisions.order(game, player, able, lambda each: each, may_stay=True)):
        copies.append(copy := _copy(context, player, original, effect))
        own = copy.context
        assert own
        own.targets = [[[target][: len(slot)] for slot in mode] for mode in own.targets]
        own.division = dict.fromkeys([target][: len(own.division)], sum(own.division.values()))
    return copies


def _could_target(copy: GameObject, target: Entity) -> bool:
    assert copy.context
    pieces = targets.parts(casting.instructions_of(copy), copy.modes)
    return all(
        targets.is_legal(copy.context, slot, target)
        for piece, chosen in zip(pieces, copy.context.targets, strict=True)
        for slot, these in zip(piece.targets, chosen, strict=True)
        if these
    )


def _copy(context: Context, player: Player, original: GameObject, effect: v.CopySpell) -> GameObject:
    """With all that was decided for the original (707.10). It is not cast."""
    game = context.game
    assert original.context
    game.refresh()
    is_spell = original.instructions is None
    copy = game.new_object(game.new_piece(player, "copy" if is_spell else "none"), "stack", original.copiable)
    copy.kind, copy.modes, copy.instructions = (
        "copy" if is_spell else "ability",
        original.modes,
        original.instructions,
    )
    copy.base = copy.derived = changes.copiable(context, copy.base, effect.exceptions, copy)
    if is_spell and game.edition.double_faced_tokens and (faces := status.faces_of(original)):  # 707.10g
        copy.piece.faces = tuple(changes.copiable(context, each, effect.exceptions, copy) for each in faces)
        copy.face = original.face
    copy.copy_of, copy.designations = original.copy_of or original, original.designations  # 702.103c
    copy.context = own = original.context.copy()
    own.fixed_controller, own.mana_spent = player, ()  # mana is no object (707.10)
    if is_spell:
        own.source, own.cast_from, copy.origin = copy, None, own
    return copy


def _put_on_stack(copy: GameObject, new_targets: bool) -> GameObject:
    game, own = copy.game, copy.context
    assert own
    if new_targets:
        before = references.targets_of(copy)
        own.targets = targets.ask_for(
            own, targets.parts(casting.instructions_of(copy), copy.modes), own.targets
        )
        pairs = zip(before, references.targets_of(copy), strict=True)
        own.division = {new: own.division[old] for old, new in pairs if old in own.division}
    targets.put_on_stack(game, copy)
    if copy.kind == "copy":
        events.announce(game, [events.about("copies", copy)])
    return copy


@handles(v.Retarget, possible=lambda context, effect: enough_objects(context, effect.what))
@handles(v.Redirect, possible=lambda context, effect: enough_objects(context, effect.what))
def retarget(context: Context, effect: v.Retarget | v.Redirect) -> None:
    """What is legal is still judged for its own controller (115.7)."""
    for entry in references.present(context, effect.what):
        own, before = entry.context, references.targets_of(entry)
        if own is None or entry.zone != "stack":
            continue
        pieces = targets.parts(casting.instructions_of(entry), entry.modes)
        if entry.instructions is None:  # a spell may have changed hands
            own.fixed_controller = entry.controller
        if isinstance(effect, v.Redirect):
            for new in references.follow(context, references.select(context, effect.to)):
                own.targets = targets.with_one_changed(own, pieces, new, context)
        elif effect.must:
            own.targets = targets.ask_for_another(own, pieces, context.you)
        else:
            own.targets = targets.ask_for(own, pieces, own.targets, context.you)
        pairs = zip(before, references.targets_of(entry), strict=True)
        own.division = {new: own.division[old] for old, new in pairs if old in own.division}
        events.announce(
            context.game, [each for each in targets.targeting(entry) if each.subject not in before]
        )


@handles(v.Cast, possible=lambda context, effect: enough_objects(context, effect.what))
def cast(context: Context, effect: v.Cast) -> None:
    spells = []
    for player in references.players(context, effect.who):
        spells += _cast_all(context, player, effect)
    record(context, spells)


def _cast_all(context: Context, you: Player, effect: v.Cast) -> list[GameObject]:
    game, spells = context.game, []
    cards = list(references.present(context, effect.what))
    if effect.what == "linked" and len({each.base.name for each in cards}) > 1:  # 607.3
        raise NotSupported("the order in which several cards exiled with one source are played")
    for card in cards:
        if effect.lands and _plays_as_land(context, you, card):
            spells += [card.successor] if card.successor else []
            continue
        if effect.copy:  # made in the card's own zone (707.12)
            piece = game.new_piece(you, "copy")
            piece.card = card.piece.card
            original, card = card, game.new_object(piece, card.zone, card.copiable)
            card.copy_of = original
            zones.put(game, card)
            game.touch()
        can = layout_of(card.piece.card).arrives_transformed or not effect.transformed
        if can and (not effect.optional or decisions.may(game, you, context.source)):
            with suppress(Illegal):  # then it just is not cast
                casting.cast_by_effect(context, you, card, effect)
        way = optional_costs.way_named(effect.paying) if effect.paying else None
        if not card.successor and isinstance(way, AlternativeCost) and way.declined:
            way.declined(card)
        if card.successor:
            card.successor.copy_of = card.copy_of
            spells.append(card.successor)
    return spells


def _plays_as_land(context: Context, player: Player, card: GameObject) -> bool:
    """Says whether it is a land. Only in their own turn, and with a land play left (305.2b, 305.3)."""
    game, faces = context.game, card.piece.card.faces if card.piece.card else ()
    lands = ["Land" in faces[face].type for face in layout_of(card.piece.card).playable]
    if any(lands) and len(lands) > 1:
        raise NotSupported("a card with two faces is played as a land by an effect")
    able = any(lands) and game.active is player and special_actions.has_land_play(game, player)
    if able and decisions.may(game, player, context.source):
        special_actions.put_land(game, player, zones.entry(card, player))
    return any(lands)
