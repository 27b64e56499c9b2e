"""Resolving the top of the stack (608)."""

from collections.abc import Sequence

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.layouts import layout_of
from mtg_oracle.combat import assignment
from mtg_oracle.events import performing as events
from mtg_oracle.events import zones
from mtg_oracle.queries import amounts, statics
from mtg_oracle.queries.keyword_hooks import keywords_of
from mtg_oracle.stack import casting, targets
from mtg_oracle.state import instructions
from mtg_oracle.state.context import Context
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Entity, GameObject, uses
from mtg_oracle.vocabulary.words import PERMANENT_TYPES

Legal = list[list[list[Entity]]]  # by mode, then slot


def resolve_top(game: Game) -> None:
    entry = game.resolving = game.stack[-1]
    if entry.kind == "combat_damage":
        game.note("resolves", entry=entry)
        _leave_stack(game, entry)
        assignment.deal_stacked(game, entry.state(assignment.StackedDamage).assigned)
    else:
        _resolve(game, entry)


def _resolve(game: Game, entry: GameObject) -> None:
    context = entry.context
    assert context
    if entry.instructions is None:
        context.fixed_controller = entry.controller
    text = casting.instructions_of(entry)
    if isinstance(text, v.Triggered) and not still_holds(context, text):
        game.note("condition-false", entry=entry)
        _leave_stack(game, entry)
        return
    pieces = targets.parts(text, entry.modes)
    legal = legal_targets(context, pieces)
    keywords = keywords_of(entry) if entry.instructions is None else []
    is_spoiled = has_lost_its_targets(context.targets, legal) and not text.always_resolves
    if is_spoiled and not any(each.illegal_targets(entry) for each in keywords if each.illegal_targets):
        game.note("targets-illegal", entry=entry)
        if game.edition.illegal_targets_counter:
            events.perform(game, [zones.move(entry, "graveyard", "countered", "targets-illegal")])
        else:
            _leave_stack(game, entry)
        return
    game.note("resolves", entry=entry)
    if entry.instructions is None:
        context.brought_about = ()  # a copy has done nothing of what its original did
    else:
        uses(context.source)[context.key, "resolved"] += 1
    if entry.instructions is None and not PERMANENT_TYPES.isdisjoint(entry.now.types):
        _become_permanent(game, entry, context, legal)
    else:
        once = isinstance(text, v.Triggered) and text.done_once_per_turn
        (_follow_once_per_turn if once else _follow)(context, pieces, legal)
        places = (each.leaving_stack(entry) for each in keywords if each.leaving_stack)
        place = next(filter(None, places), None)
        if not place and not entry.gone:
            instructions.follow(context, layout_of(entry.piece.card).after_resolving.get(entry.face or 0, ()))
        _leave_stack(game, entry, place or "graveyard")
    for each in keywords:
        if each.resolved and entry.successor:
            each.resolved(context, entry.successor)
            game.touch()


def _follow(context: Context, pieces: Sequence[v.Instructions | v.Mode], legal: Legal) -> None:
    followed = context.followed
    for piece, slots in zip(pieces, legal, strict=True):
        if piece.targets:  # what an earlier mode has moved is no longer this one's target (400.7)
            context.slots, context.followed = slots, followed
        instructions.follow(context, piece.effects)


def _follow_once_per_turn(context: Context, pieces: Sequence[v.Instructions | v.Mode], legal: Legal) -> None:
    """It counts as done from the start, so that what it does cannot trigger it again (603.2h)."""
    tally, key = uses(context.you), (context.key, "done")
    if not tally[key]:
        tally[key] = 1
        _follow(context, pieces, legal)
        tally[key] = int(context.done)


def still_holds(context: Context, ability: v.Triggered) -> bool:
    """An intervening "if" is checked again (608.2a)."""
    return amounts.holds(context, ability.condition)


def legal_targets(context: Context, pieces: Sequence[v.Instructions | v.Mode]) -> Legal:
    """The targets that are still legal (608.2b)."""
    legal: Legal = []
    for piece, chosen in zip(pieces, context.targets, strict=True):
        if piece.targets:
            context.slots = chosen
        pairs = zip(piece.targets, chosen, strict=True)
        legal.append(
            [[each for each in these if targets.is_legal(context, slot, each)] for slot, these in pairs]
        )
    return legal


def has_lost_its_targets(chosen: Legal, legal: Legal) -> bool:
    return any(map(any, chosen)) and not any(map(any, legal))


def _leave_stack(game: Game, entry: GameObject, destination: str = "graveyard") -> None:
    """A resolved spell goes to its owner's graveyard, and an ability ceases to exist (608.2n)."""
    if entry.gone:
        return
    if entry.piece.nature == "none":
        zones.take_out(game, entry)
        game.touch()
    else:
        events.perform(game, [zones.move(entry, destination, rule="leaves-stack")])


def _become_permanent(game: Game, spell: GameObject, context: Context, legal: Legal) -> None:
    """608.3. It keeps how it was cast, and the effects that changed it as a spell (400.7a to 400.7d)."""
    aimed_at = [target for mode in legal for slot in mode for target in slot]
    if any(each.merges(spell, aimed_at) for each in keywords_of(spell) if each.merges):
        return
    event = zones.entry(spell, spell.default_controller, spell.face)
    event.rule = "permanent-resolves"
    new = event.arrival
    assert new
    new.origin, new.face_down, new.designations = context, spell.face_down, spell.designations
    new.attached_to = next(iter(aimed_at), None)
    for lasting in game.lasting:
        if lasting.changes and spell in lasting.changes:
            lasting.changes[new] = lasting.changes[spell]
    for each in keywords_of(spell):
        if each.becoming_permanent:
            each.becoming_permanent(spell, new)
    if not statics.ruled(game, "cant_enter", spell):
        events.perform(game, [event])
    if new in game.battlefield and (sequel := layout_of(new.piece.card).after_entering):
        instructions.follow(Context(game, new), sequel)
    _leave_stack(game, spell)  # if it could not enter (608.3e)
    if new in game.battlefield and new.piece.nature == "copy":  # 608.3f
        new.piece.nature = "token"
    game.touch()
