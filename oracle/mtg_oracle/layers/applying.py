"""What a continuous effect applies to, and what it does there (611.3a, 613.6)."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import Characteristics
from mtg_oracle.layers import changes, effects
from mtg_oracle.layers.effects import ContinuousEffect
from mtg_oracle.queries import amounts, references
from mtg_oracle.state.context import Context
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import GameObject, Player

# What each description fits for each controller, while no characteristic that it reads changes.
Matches = dict[tuple[v.Filter, Player], list[GameObject]]


@dataclass(eq=False, slots=True)
class Application:
    """The same changes of one effect, for some objects."""

    effect: ContinuousEffect
    objects: Sequence[GameObject]
    changes: list[v.Change]


def reach(effect: ContinuousEffect, matches: Matches) -> Sequence[GameObject] | None:
    """What it would apply to just now; none if it does not exist."""
    if effect.affected is not None:
        return effect.affected
    if effect.fixed is not None:
        return [each for each in effect.fixed if each.present]
    static = effects.current_text(effect)
    if static is None or not amounts.holds(effect.context, static.condition):
        return None
    found = _described(effect.context, static.what, matches)
    if effect.only or effect.spared:
        return [each for each in found if effect.only in (None, each) and each is not effect.spared]
    return found


def _described(context: Context, what: v.Ref, matches: Matches) -> list[GameObject]:
    common = _common_to_sources(what)
    if common is None:
        return [each for each in references.objects(context, what) if each.present]
    key = (common, context.you)
    if key not in matches:
        matches[key] = [each for each in references.objects(context, common) if each.present]
    return matches[key] if common == what else [each for each in matches[key] if each is not context.source]


@lru_cache(maxsize=4096)
def _common_to_sources(what: v.Ref) -> v.Filter | None:
    """A description without its "other", if it then depends on nothing but who "you" is."""
    if not isinstance(what, v.Filter) or what.controller not in (None, "you", "opponents"):
        return None
    common = v.Filter(what.all, what.any, what.none, controller=what.controller)
    chosen = any(word.startswith("chosen") for word in what.all + what.any + what.none)
    return common if what in (common, v.changed(common, but="self")) and not chosen else None


def outcome(effect: ContinuousEffect, layer: str, matches: Matches) -> list[Application] | None:
    """What it would do in this layer just now; none if it does not exist."""
    affected = reach(effect, matches)
    if not affected:
        return None if affected is None else []
    places = [place for place, each in enumerate(effect.layers) if each == layer]
    if (fixed := effect.fixed) is not None:
        return [Application(effect, [each], [fixed[each][place] for place in places]) for each in affected]
    text = (effects.current_text(effect) or effect).changes if effect.affected is None else effect.changes
    parts = [text[place] for place in places]
    if not effects.varies(text):
        return [Application(effect, affected, parts)]
    return [
        Application(
            effect, [each], [made for part in parts if (made := changes.fix(effect.context, part, each))]
        )
        for each in affected
    ]


def carry_out(game: Game, applications: Iterable[Application]) -> list[GameObject]:
    """In order. Objects that are alike, and get the same, are worked out once. Gives those affected."""
    pending: dict[GameObject, list[Application]] = defaultdict(list)
    for application in applications:
        for affected in application.objects:
            pending[affected].append(application)
    results: dict[Hashable, tuple[Characteristics, Player]] = {}
    for affected, todo in pending.items():
        if affected.zone != "battlefield":
            game.cache.altered.append(affected)
        key = (affected.derived, affected.derived_controller, *todo)
        if (result := results.get(key)) is None:
            result = results[key] = _changed(game, affected, todo)
        affected.derived, affected.derived_controller = result
    return list(pending)


def _changed(game: Game, affected: GameObject, todo: list[Application]) -> tuple[Characteristics, Player]:
    now, controller = affected.derived, affected.derived_controller
    for application in todo:
        effect = application.effect
        for change in application.changes:
            if not isinstance(change, changes.FixedControl):
                now = changes.apply(change, now, game.edition, effect.key, effect.timestamp[0])
            elif not change.controller.left:  # 800.4b
                controller = change.controller
    return now, controller
