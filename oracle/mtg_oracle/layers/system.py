"""Deriving every object's characteristics and controller, layer by layer (613)."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import chain

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import FLIPPED, WARDED, face_down
from mtg_oracle.layers import applying, changes, dependency, effects
from mtg_oracle.layers.effects import LAYERS, ContinuousEffect
from mtg_oracle.state.cache import LayerStep
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import GameObject
from mtg_oracle.state.stickers import Stickers


def preview(game: Game, newcomer: GameObject) -> None:
    """Give an object the characteristics that it would have in its zone (601.3e, 614.12)."""
    game.refresh()
    zone = game.battlefield if newcomer.zone == "battlefield" else game.cache.elsewhere
    zone[newcomer] = None
    newcomer.timestamp = game.clock + 1
    stack = game.stack
    game.stack = [*stack, newcomer] if newcomer.zone == "stack" else stack
    derive(game, entering=newcomer)
    game.stack = stack
    del zone[newcomer]
    game.cache.altered = [each for each in game.cache.altered if each is not newcomer]
    derive(game)


def derive(game: Game, entering: GameObject | None = None) -> None:
    game.stale = False
    game.cache.version += 1
    game.cache.index = None
    sources = [*game.battlefield, *game.cache.elsewhere]
    everything = [*sources, *(each for each in game.cache.altered if each.present)]
    game.cache.altered = []
    for each in everything:
        each.derived = each.base
        each.derived_controller = each.default_controller
    known: dict[Hashable, ContinuousEffect] = {}
    waiting: dict[str, list[ContinuousEffect]] = {}
    enlist(game, waiting, filter(None, map(effects.of_lasting, game.lasting)))
    enlist(
        game,
        waiting,
        (effect for each in game.battlefield if each.counters for effect in effects.of_counters(each)),
    )
    if stuck := game.state(Stickers).by_object:
        enlist(
            game, waiting, (made for each in sources if each in stuck for made in effects.of_stickers(each))
        )
    enlist(game, waiting, _new_statics(sources, known, entering))
    barred: list[tuple[GameObject, v.Lose]] = []
    for layer in LAYERS:
        if layer == "face down" and (flipped := _finish_copiable_values(everything)):
            enlist(game, waiting, _new_statics(flipped, known, entering))
        if not (queue := waiting.get(layer)):
            continue
        while queue:
            run = _take_next(game, queue, layer)
            affected = apply_effects(game, run, layer)
            if any(isinstance(change, v.Grant | v.BecomeCopy) for each in run for change in each.changes):
                enlist(game, waiting, _new_statics(affected, known, entering))
            if layer in ("ability", "all"):
                barred += _lost_for_good(run)
    game.cache.steady = effects.are_steady(game, known.values())
    for each, loss in barred:  # 113.11
        each.derived = changes.apply(loss, each.derived, game.edition, None, 0)


def enlist(game: Game, waiting: dict[str, list[ContinuousEffect]], found: Iterable[ContinuousEffect]) -> None:
    """Queue each effect in every layer that it has a part in (613.6), in timestamp order (613.7)."""
    touched = set()
    for effect in found:
        effect.layers = tuple([effects.layer_of(game.edition, change, effect) for change in effect.changes])
        for layer in set(effect.layers):
            waiting.setdefault(layer, []).append(effect)
            touched.add(layer)
    for layer in touched:
        waiting[layer].sort(key=lambda effect: (effects.rank(game.edition, effect), effect.timestamp))


def _new_statics(
    sources: Iterable[GameObject], known: dict[Hashable, ContinuousEffect], entering: GameObject | None
) -> list[ContinuousEffect]:
    found = []
    for source in sources:
        for held in source.derived.abilities.continuous:
            effect = effects.of_static(source, held)
            if effect and effect.key not in known:
                if source is entering and effect.static and effect.static.what != "self":
                    effect.only = source  # only what it does to itself counts as yet (614.12)
                elif entering and source is not entering and entering.zone == "battlefield":
                    effect.spared = entering if source.game.edition.entering_ignores_other_effects else None
                known[effect.key] = effect
                found.append(effect)
    return found


def _finish_copiable_values(objects: Iterable[GameObject]) -> list[GameObject]:
    """613.2b, 613.2c. What was chosen as it entered then fills in its text (607.2d), but not that of
    something which it has since become a copy of (607.5a). Gives those that show a flipped half."""
    flipped = []
    for each in objects:
        as_it_entered = each.derived is each.base
        if each.face_down:
            each.derived = face_down(WARDED in each.designations)
        each.copiable = each.derived
        if each.derived.flipped and FLIPPED in each.designations:
            each.derived = each.derived.flipped
            flipped.append(each)
        if each.words and as_it_entered:
            each.derived = changes.reworded(each.derived, tuple(each.words.items()))
    return flipped


def _lost_for_good(run: list[ContinuousEffect]) -> Iterator[tuple[GameObject, v.Lose]]:
    for effect in run:
        for loss in effect.changes:
            if isinstance(loss, v.Lose) and loss.for_good:
                yield from ((each, loss) for each in effect.affected or ())


def _take_next(game: Game, queue: list[ContinuousEffect], layer: str) -> list[ContinuousEffect]:
    """Effects that cannot matter to each other are taken together, unless someone asks for each step."""
    if game.cache.layer_steps is None and (run := dependency.independent_run(game, queue, layer)):
        del queue[: len(run)]
        return run
    effect = dependency.next_effect(game, queue, layer)
    effect.ahead = effect is not queue[0]
    queue.remove(effect)
    return [effect]


def apply_effects(game: Game, run: list[ContinuousEffect], layer: str) -> list[GameObject]:
    matches: applying.Matches = {}
    applications = []
    for effect in run:
        outcome = applying.outcome(effect, layer, matches) or []
        if effect.affected is None:
            # From here on it applies to these, even if its ability is lost (613.6).
            if effect.static:
                effect.changes = (effects.current_text(effect) or effect).changes
            effect.affected = list(chain.from_iterable(each.objects for each in outcome))
        applications += outcome
    affected = applying.carry_out(game, applications)
    if game.cache.layer_steps is not None:
        game.cache.layer_steps += (
            LayerStep(layer, by.context.source, by.marker, each, part.changes, each.derived, by.ahead)
            for part in applications
            for by in [part.effect]
            for each in part.objects
        )
    return affected
