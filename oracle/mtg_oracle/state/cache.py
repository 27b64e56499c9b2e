"""What has been derived from the state, and holds until the state changes."""

from dataclasses import dataclass, field
from typing import Any

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import Characteristics
from mtg_oracle.state.objects import GameObject


@dataclass(slots=True)
class LayerStep:
    """What one effect did to one object in one layer."""

    layer: str
    source: GameObject
    marker: str | None  # the counters or sticker that made the effect, if any did
    affected: GameObject
    changes: list[v.Change]
    result: Characteristics
    ahead: bool = False  # of an older effect, which depends on it (613.8b)


@dataclass(eq=False, slots=True)
class Cache:
    version: int = 0  # goes up with every change
    steady: bool = False  # no continuous effect looks at more than characteristics
    index: Any = None  # of the abilities at work, which `statics.index` makes and reads
    elsewhere: dict[GameObject, None] = field(default_factory=dict)  # at work off the battlefield
    altered: list[GameObject] = field(default_factory=list)  # what the layers changed off the battlefield
    layer_steps: list[LayerStep] | None = None  # kept only while someone asks
