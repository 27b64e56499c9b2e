"""A creature's power and toughness, layer by layer (613)."""

from collections.abc import Callable

from mtg_conformance.explaining.names import Names, listed
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import Characteristics
from mtg_oracle.layers import system
from mtg_oracle.state.cache import LayerStep
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import GameObject

_LAYERS = {
    "copy": "1", "control": "2", "text": "3", "type": "4", "color": "5", "ability": "6",
    "defining": "7a", "setting": "7b", "modifying": "7c", "counters": "7d",
}  # fmt: skip

Cite = Callable[[str, str], str]


def workings(game: Game, names: Names, cite: Cite) -> dict[GameObject, list[str]]:
    """For each permanent, what it is now, and below that each effect that went into it."""
    game.refresh()
    steps: list[LayerStep] = []
    game.cache.layer_steps = steps
    system.derive(game)
    game.cache.layer_steps = None
    found = {}
    for permanent in game.battlefield:
        own = [step for step in steps if step.affected is permanent]
        now = f"{names(permanent)} is {_state(permanent.derived)}"
        start = "face down" if permanent.face_down else "printed"
        base = f"{start} {_state(permanent.base)}" if "Creature" in permanent.base.types else "a noncreature"
        found[permanent] = [
            f"{now}, from {base}:" if own else f"{now}, as {start}.",
            *(f"  {cite(_step(game, names, step), f'layer-{step.layer}')}" for step in own),
        ]
    return found


def _state(now: Characteristics) -> str:
    return f"{now.power}/{now.toughness}" if "Creature" in now.types else "a noncreature"


def _step(game: Game, names: Names, step: LayerStep) -> str:
    switching = "7e" if game.edition.counters_have_own_sublayer else "7d"
    layer = f"layer {_LAYERS.get(step.layer, switching)}: " if game.edition.layers else ""
    source = f"its {step.marker}" if step.marker else names(step.source)
    sized = any(isinstance(each, v.SetSize | v.Modify | v.Switch | v.BecomeCopy) for each in step.changes)
    result = f", so {step.result.power}/{step.result.toughness}" if sized else ""
    return f"{layer}{source}: {listed(_change(each, step) for each in step.changes)}{result}"


def _change(change: v.Change, step: LayerStep) -> str:
    match change:
        case v.Modify(power=int(power), toughness=int(toughness)):
            return f"{power:+}/{toughness:+}"
        case v.SetSize():
            sizes = (("power", change.power), ("toughness", change.toughness))
            return listed(f"{name} {size}" for name, size in sizes if size is not None)
        case v.Switch():
            return "power and toughness switched"
        case v.BecomeCopy():
            return f"a copy of {step.result.name}"
        case v.Control():
            return f"controlled by {step.affected.derived_controller.name}"
        case v.ChangeText():
            return f"{change.words[0]} reads {change.words[1]}"
        case v.AddTypes() | v.SetTypes() | v.RemoveTypes():
            word = {v.AddTypes: "also", v.SetTypes: "becomes", v.RemoveTypes: "no longer"}[type(change)]
            return f"{word} {' '.join(change.types)}"
        case v.SetColors():
            return f"{'also' if change.add else 'becomes'} {listed(change.colors or ['colorless'])}"
        case v.Grant():
            return f"gains {listed([*change.keywords, *['an ability'] * bool(change.abilities)])}"
        case v.Lose():
            return f"loses {'all abilities' if change.all else listed(change.keywords or ['an ability'])}"
    return "changed"
