"""The continuous effects of one pass through the layers, and where their parts belong (613.1 to 613.4)."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from mtg_oracle import vocabulary as v
from mtg_oracle.cards.characteristics import AbilityInstance, zone_of
from mtg_oracle.cards.keyword_index import is_state
from mtg_oracle.editions.switches import Edition
from mtg_oracle.errors import NotSupported
from mtg_oracle.layers import changes
from mtg_oracle.layers.changes import names_its_giver
from mtg_oracle.state import stickers
from mtg_oracle.state.context import Context, ResolvedEffect, static_context
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import GameObject
from mtg_oracle.vocabulary.words import CARD_TYPES, KEYWORD_COUNTERS

MOST_KEYWORD_COUNTERS = 1000

# "all" stands for layers 2 to 7 in the editions that have none.
SIZE_LAYERS = ("defining", "setting", "modifying", "counters", "switching")
LAYERS = ("copy", "face down", "control", "text", "type", "color", "ability", "all", *SIZE_LAYERS)

_LAYER_OF: dict[type, str] = {
    v.BecomeCopy: "copy",
    changes.FixedCopy: "copy",
    v.Control: "control",
    changes.FixedControl: "control",
    v.ChangeText: "text",
    v.AddTypes: "type",
    v.SetTypes: "type",
    v.RemoveTypes: "type",
    v.SetColors: "color",
    v.Grant: "ability",
    v.Lose: "ability",
    v.SetSize: "setting",
    v.Modify: "modifying",
    v.Switch: "switching",
}


@dataclass(eq=False, slots=True)
class ContinuousEffect:
    context: Context
    key: Hashable
    timestamp: tuple[int, int]
    changes: tuple[v.Change, ...]  # of a resolved effect, as for any one of its objects
    static: v.Continuous | None = None
    fixed: dict[GameObject, tuple[v.Change, ...]] | None = None  # unless it is a static ability's
    counters: bool = False
    marker: str | None = None  # the counters or sticker that make it
    affected: Sequence[GameObject] | None = None  # set once it has begun to apply (613.6)
    only: GameObject | None = None  # while that is being previewed, as is `spared`
    spared: GameObject | None = None
    layers: tuple[str, ...] = ()  # of each change
    ahead: bool = False  # it was last applied before an older effect, which waits for it

    @property
    def defining(self) -> bool:
        return self.static is not None and self.static.defining


def layer_of(edition: Edition, change: v.Change, effect: ContinuousEffect) -> str:
    layer = _LAYER_OF[type(change)]
    if not edition.layers:
        return layer if layer == "copy" else "all"
    if layer == "setting" and effect.defining:
        return "defining"
    if layer == "modifying" and effect.counters and edition.counters_have_own_sublayer:
        return "counters"
    return layer


def rank(edition: Edition, effect: ContinuousEffect) -> int:
    """Defining abilities go first (613.3). Without layers, then changes of type, then counters (418.5e)."""
    if effect.defining:
        return 0
    if edition.layers:
        return 1
    return 1 if _changes_card_type(effect.changes) else 2 if effect.counters else 3


def _changes_card_type(all_changes: tuple[v.Change, ...]) -> bool:
    typed = (change for change in all_changes if isinstance(change, v.AddTypes | v.SetTypes | v.RemoveTypes))
    return any(CARD_TYPES.intersection(change.types) for change in typed)


def of_static(source: GameObject, held: AbilityInstance) -> ContinuousEffect | None:
    """A static ability's effect has the later timestamp of its object and its granting (613.7a)."""
    static = held.ability
    if not isinstance(static, v.Continuous) or zone_of(static) not in (source.zone, "anywhere"):
        return None
    granted = held.timestamp if source.game.edition.granted_statics_are_newer else 0
    timestamp = (max(source.timestamp, granted), granted)
    return ContinuousEffect(
        static_context(source), (source.serial, held.key), timestamp, static.changes, static
    )


def of_lasting(lasting: ResolvedEffect) -> ContinuousEffect | None:
    if not lasting.changes:
        return None
    key = (lasting.timestamp, lasting.context.key)
    first = next(iter(lasting.changes.values()))
    return ContinuousEffect(lasting.context, key, (lasting.timestamp, 0), first, fixed=lasting.changes)


def of_counters(bearer: GameObject) -> Iterator[ContinuousEffect]:
    """The effects of counters that change size or give a keyword (122.1a, 122.1b, 613.7c)."""
    for kind, count in bearer.counters.items():
        affected, made = bearer, _counter_changes(kind, count)
        if kind == "hone":
            # On an Equipment it adds to the equipped creature's power (122.1j).
            host = bearer.attached_to
            if count and bearer.is_a("Equipment") and isinstance(host, GameObject):
                affected, made = host, (v.Modify(count, 0),)
        if made:
            timestamp = (bearer.counter_timestamps.get(kind, bearer.timestamp), 0)
            effect = ContinuousEffect(
                static_context(bearer), kind, timestamp, made, fixed={affected: made}, counters=True
            )
            effect.marker = f"{kind} counters"
            yield effect


def of_stickers(bearer: GameObject) -> Iterator[ContinuousEffect]:
    """Right after their object, and so after its static abilities, in the order that they have (613.7k)."""
    for place, made in enumerate(stickers.on(bearer), 1):
        timestamp = (bearer.timestamp, bearer.timestamp + place)
        yield ContinuousEffect(
            static_context(bearer), place, timestamp, made, fixed={bearer: made}, marker="sticker"
        )


@lru_cache(maxsize=1024)
def _counter_changes(kind: str, count: int) -> tuple[v.Change, ...]:
    if size := changes.size_of_counter(kind):
        return (v.Modify(size[0] * count, size[1] * count),)
    if kind not in KEYWORD_COUNTERS:
        return ()
    if count > MOST_KEYWORD_COUNTERS:
        raise NotSupported(f"more than {MOST_KEYWORD_COUNTERS} keyword counters of one kind")
    return (v.Grant((kind,) * count),)  # each is an instance of its own (122.1b, 113.2c)


def current_text(effect: ContinuousEffect) -> v.Continuous | None:
    """Its ability as its source now has it, if it still does."""
    source = effect.context.source
    for held in source.derived.abilities.continuous:
        if (source.serial, held.key) == effect.key and isinstance(held.ability, v.Continuous):
            return held.ability
    return None


@lru_cache(maxsize=4096)
def varies(all_changes: tuple[v.Change, ...]) -> bool:
    sizes = (each for each in all_changes if isinstance(each, v.Modify | v.SetSize))
    grants = (each for each in all_changes if isinstance(each, v.Grant))
    borrows = any(it.activated_of or it.shared_by or it.at_mana_cost or names_its_giver(it) for it in grants)
    return (
        borrows
        or any(isinstance(each, v.Control | v.BecomeCopy) for each in all_changes)
        or not all(isinstance(part, int | None) for each in sizes for part in (each.power, each.toughness))
    )


def are_steady(game: Game, statics: Iterable[ContinuousEffect]) -> bool:
    lapsing = any(isinstance(lasting.duration, v.While) for lasting in game.lasting)
    return not lapsing and all(effect.static and _is_steady(effect.static) for effect in statics)


@lru_cache(maxsize=4096)
def _is_steady(static: v.Continuous) -> bool:
    """Whether it goes by types, colours, keywords, control and attachment alone."""
    what = static.what
    if isinstance(what, v.Filter):
        plain = v.Filter(what.all, what.any, what.none, controller=what.controller, but=what.but)
        if what != plain or any(map(is_state, what.all + what.any + what.none)):
            return False
    named = (what.controller, what.but) if isinstance(what, v.Filter) else (what,)
    simple = all(each in (None, "self", "host", "you", "opponents") for each in named)
    return simple and static.condition is None and not varies(static.changes)
