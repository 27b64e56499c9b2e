"""A scenario in the making.

Its game is played on the oracle as it is made up, so that each move can be fitted to the game as it stands.
A card that turns out to be needed is put in on the spot, and is part of the position when the scenario is
played again from the start.
"""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import count
from typing import TypeVar

from mtg_conformance.auditing.helpers import Helpers
from mtg_conformance.auditing.moves import (
    LIBRARY,
    PLAYERS,
    Advance,
    Check,
    Key,
    Move,
    Policy,
    Resolve,
    Setting,
    Stuck,
    Thing,
    Wish,
    opponent,
)
from mtg_conformance.auditing.rehearsal import CARD, Rehearsal, set_number
from mtg_conformance.auditing.statements import Reach
from mtg_conformance.terms import STEPS
from mtg_oracle import vocabulary as v
from mtg_oracle.events import zones
from mtg_oracle.queries import amounts, references
from mtg_oracle.state.context import Context
from mtg_oracle.state.game import Game
from mtg_oracle.state.objects import Entity, GameObject

T = TypeVar("T")
X = 3
_STARTING_STEPS = ("upkeep", "draw", "main1", "begin_combat", "main2", "end")
_MOST_THINGS = 90
_MOST_TURNS = 5
_DEEP_LIBRARY = 25


@dataclass(frozen=True)
class Variation:
    """Where a scenario departs from the plain way of exercising an ability."""

    branches: tuple[str, ...] = ()  # such as a mode: each has near misses of its own
    twist: str | None = None

    def __iter__(self) -> Iterator[str]:
        return iter((*self.branches, *filter(None, [self.twist])))


@dataclass
class Taste:
    """What makes a good helper for the ability, other things being equal."""

    sturdy: int = 0  # the toughness that lets a creature live to show what was done to it
    weak: int | None = None  # the most power that leaves the card alive
    tapped: bool = False
    counters: dict[str, int] = field(default_factory=dict)
    liked: tuple[str, ...] = ()  # qualities
    side: str | None = None  # whose
    active: bool = False  # it has an activated ability


@dataclass
class Traits:
    """What is learned of an ability in one place, and matters in another."""

    event: str | None = None  # what it triggers on
    bound_for: str | None = None  # the zone that the card is in by the time that it triggers
    turn_of: str | None = None  # in whose turn that step is
    harm: int = 0  # the damage, or the life, that is telling
    needs_untapped: bool = False
    looks_at_library: bool = False
    changes_library: bool = False  # which the next draw shows
    else_matters: bool = False  # something else is done if a condition fails, or an option is declined
    shifting: bool = False  # an instruction comes before the condition, and may change what it counts


class Sketch:
    def __init__(
        self,
        card: v.Card,
        face: int,
        ability: v.Ability | None,
        helpers: Helpers,
        reach: Reach,
        variation: Variation,
        placing: bool,
        thorough: bool,
    ) -> None:
        # What is asked for.
        self.card, self.face, self.ability = card, face, ability
        self.helpers, self.reach, self.variation = helpers, reach, variation
        self.placing = placing  # the card starts where it works, and is not cast
        self.thorough = thorough  # nothing has shown the ability yet, so even a near miss is followed up
        self.corrections: dict[v.Amount, int] = {}  # to the gauges, after a first attempt

        # What comes of it.
        self.setting = _setting_for(ability)
        self.moves: list[tuple[Move, Policy]] = []
        self.offered: list[Variation] = []
        self.gauges: list[tuple[v.Amount, int]] = []  # numbers that a condition looks at, as they should be

        # How the next moves are made.
        self.rehearsal = Rehearsal(self.setting, helpers.edition, reach)
        self.policy = Policy()
        self.x = X
        self.costs: tuple[str, ...] = ()  # the optional or alternative costs that the card is cast with
        self.pays_extra = False  # and its optional cost that has no name, about which it is asked
        self.spends = ""  # letters for the lands that pay its generic mana, as far as they go
        self.ways: dict[Key, tuple[str, ...]] = {}  # and those of helpers
        self.states: list[tuple[str, Key, Key | None]] = []  # still to be brought about in play
        self.arrived = False  # the card is where its ability works
        self.hurried = False  # an action is tried as things stand, though it may be illegal
        self.host_side = PLAYERS[0]
        self.side_is_given = False  # so that "whose" has no near miss

        # The ability that is being exercised, which may be one that the card's has brought about.
        self.in_use: tuple[v.Ability, ...] = ()
        self.holder: Key = CARD
        self.you = PLAYERS[0]
        self.context: Context | None = None  # of the effect that left it behind, if any did
        self.bound: dict[v.Ref, list[Key]] = {}  # what its targets and pronouns stand for
        self.narrowed: dict[v.Ref, v.Filter] = {}  # what else its conditions ask of those
        self.taste = Taste()
        self.traits = Traits()

        self._furnished: set[Hashable] = set()
        self._serials = count(1)
        self._taken: list[str] = []
        self._tags: list[str] = []
        self._prefix = ""
        self._muted = False
        self.put(card, self.you, "hand", CARD)

    @property
    def checks_on_announcing(self) -> bool:
        """Whether the ability's condition is checked as the card is cast, played or activated."""
        match ability := self.ability:
            case v.Activated():
                return ability.condition is not None or ability.discount != 0
            case v.Rule():
                return ability.zone == "stack"
        return isinstance(ability, v.Casting | v.Permit)

    @property
    def game(self) -> Game:
        return self.rehearsal.game

    @property
    def opponent(self) -> str:
        return opponent(self.you)

    # Variations

    def vary(self, tag: str, *, branch: bool = False) -> bool:
        """Offer a variation, and say whether this scenario is that one."""
        if self._muted:
            return False
        tag = plain = self._prefix + tag
        while tag in self._tags:
            tag = f"{plain}-{sum(each.startswith(plain) for each in self._tags) + 1}"
        self._tags.append(tag)
        if tag in self.variation:
            self._taken.append(tag)
            return True
        branches = self.variation.branches
        if self.variation.twist is None and len(self._taken) == len(branches):
            self.offered.append(Variation((*branches, tag)) if branch else Variation(branches, tag))
        return False

    def one_of(self, options: Sequence[tuple[str, T]], *, branch: bool = False) -> T:
        """The first, unless this scenario is the variation that takes another."""
        if not options:
            raise Stuck("there is nothing to choose from")
        return next((it for tag, it in options[1:] if self.vary(tag, branch=branch)), options[0][1])

    @property
    def is_twisted(self) -> bool:
        return self.variation.twist in self._taken

    @property
    def is_as_asked(self) -> bool:
        return len(self._taken) == len(list(self.variation))

    @contextmanager
    def _with(self, **values: object) -> Iterator[None]:
        kept = {name: getattr(self, name) for name in values}
        vars(self).update(values)
        try:
            yield
        finally:
            vars(self).update(kept)

    def plainly(self, keep_wishes: bool = False) -> AbstractContextManager[None]:
        """For what only leads up to the point: it has no variations, and leaves no preferences behind."""
        policy = {} if keep_wishes else {"policy": self.policy}
        taste = Taste(self.taste.sturdy, active=self.taste.active)
        return self._with(_muted=True, bound=dict(self.bound), narrowed={}, taste=taste, **policy)

    def using(self, ability: v.Ability) -> AbstractContextManager[None]:
        aside = {"traits": Traits(), "gauges": []} if self.in_use else {}
        return self._with(in_use=(*self.in_use, ability), **aside)

    def without_variations(self, indeed: bool = True) -> AbstractContextManager[None]:
        return self._with(_muted=self._muted or indeed)

    def one_side(self) -> AbstractContextManager[None]:
        return self._with(side_is_given=True)

    def untapped(self) -> AbstractContextManager[None]:
        return self._with(
            taste=replace(self.taste, tapped=self.taste.tapped and not isinstance(self.ability, v.Activated))
        )

    def is_furnished(self, what: Hashable) -> bool:
        """From now on it is."""
        known = what in self._furnished
        self._furnished.add(what)
        return known

    def deepen_libraries(self) -> None:
        if self.setting.library == LIBRARY:
            self.setting.library = _DEEP_LIBRARY
            for player in self.game.players:
                self.rehearsal.fill_library(player, _DEEP_LIBRARY - LIBRARY)

    @cached_property
    def words(self) -> frozenset[str]:
        """Those of the card's abilities."""
        return _words_of(self.card)

    @cached_property
    def kinds(self) -> frozenset[str]:
        """Those of the ability's terms."""
        return frozenset(type(term).__name__ for term in v.walk(self.ability))

    def turn_to(self, holder: Key, context: Context | None) -> None:
        """Go on to an ability that the one before has brought about."""
        self._prefix += "then-"
        self.holder, self.context, self.bound, self.narrowed = holder, context, {}, {}
        self.you = context.you.id if context else self.object(holder).controller.id
        self.policy, self.taste, self.traits = Policy(), Taste(), Traits()

    # The position

    def put(
        self, card: v.Card, player: str, zone: str = "battlefield", key: Key = "", **state: object
    ) -> Key:
        things = self.setting.things
        if len(things) >= _MOST_THINGS:
            raise Stuck("the position would be too large")
        thing = Thing(key or f"thing {next(self._serials)}", card, player, zone, **state)  # type: ignore[arg-type]
        needs = {"tokens": thing.token, "counters": thing.counters, "attachments": thing.attached_to}
        needs["sideboard"] = zone == "sideboard"
        if lacking := [name for name, it in needs.items() if it and name not in self.reach.features]:
            raise Stuck(f"the engine lacks the feature {lacking[0]}")
        library = self.rehearsal.players[player].library
        named = sum(each.zone == "library" and each.player == player for each in things)
        gone = max(0, self.setting.library + named - len(library))
        thing.depth = named
        member = self.rehearsal.place(thing)
        thing.depth += gone
        member.timestamp, member.controlled_since = self.game.tick(), -1
        member.attached_to = self.find(thing.attached_to) if thing.attached_to else None
        things.append(thing)
        self.game.touch()
        return thing.key

    def take_back(self, key: Key) -> None:
        zones.take_out(self.game, self.object(key))
        self.setting.things.remove(self.thing(key))
        self.rehearsal.forget(key)
        self.game.touch()

    def thing(self, key: Key) -> Thing:
        """Raises Stuck unless it has been where it is from the start, so that its state can be set."""
        for thing in self.setting.things:
            if thing.key == key and thing.zone == self.object(key).zone:
                return thing
        raise Stuck("only what is placed can be given a state")

    def tap(self, key: Key) -> None:
        self.thing(key).tapped = self.object(key).tapped = True
        self.game.touch()

    def set_counters(self, key: Key, kind: str, number: int) -> None:
        if "counters" not in self.reach.features:
            raise Stuck("the engine lacks the feature counters")
        thing, member = self.thing(key), self.object(key)
        member.counters = {each: n for each, n in (member.counters | {kind: number}).items() if n}
        thing.counters = dict(member.counters)
        self.game.touch()

    def set_number(self, player: str, field: str, number: int) -> None:
        self.setting.players[player][field] = number
        set_number(self.rehearsal.players[player], field, number)
        self.game.touch()

    # Asking the oracle

    def find(self, key: Key) -> Entity:
        if (found := self.rehearsal.find(key)) is None:
            raise Stuck("something that is needed is not there")
        return found

    def object(self, key: Key) -> GameObject:
        if not isinstance(found := self.find(key), GameObject):
            raise Stuck("a player is not an object")
        return found

    def viewpoint(self) -> Context:
        """What the ability would know if it worked now."""
        if self.context:
            return self.context
        context = Context(self.game, self.object(self.holder), self.rehearsal.players[self.you], x=self.x)
        slots = [ref.slot for ref in self.bound if isinstance(ref, v.Target)]
        context.slots = [self._bound(v.Target(slot + 1)) for slot in range(max(slots, default=0))]
        context.subjects, context.others = self._bound("subject"), self._bound("other")
        return context

    def _bound(self, ref: v.Ref) -> list[Entity]:
        return list(map(self.find, self.bound.get(ref, ())))

    def keys(self, ref: v.Ref) -> list[Key]:
        """What a reference stands for just now."""
        if ref in self.bound:
            return self.bound[ref]
        if any(isinstance(term, v.Choose) for term in v.walk(ref)):
            return []
        return list(map(self.rehearsal.key_of, references.select(self.viewpoint(), ref)))

    def value(self, amount: v.Amount) -> int:
        return amounts.value(self.viewpoint(), amount)

    # Play

    def do(self, move: Move) -> bool:
        """Says whether an action was legal."""
        legal = self.rehearsal.take(move, self.policy) if not isinstance(move, Check) else True
        self.moves.append((move, self.policy))
        return legal

    def wish(
        self,
        kind: str,
        keys: Sequence[Key],
        zone: str = "battlefield",
        exact: bool = True,
        by: str | None = None,
    ) -> None:
        wish = Wish(kind, tuple(keys), zone, exact, by)
        self.policy = replace(self.policy, wishes=(*self.policy.wishes, wish))

    def resolve(self) -> None:
        self.do(Resolve())

    def check(self, *, telling: bool = True) -> None:
        self.resolve()
        self.do(Check(telling))

    def go_to(self, step: str, player: str | None = None, *, anew: bool = False) -> None:
        """To a step of a player's turn, or of any. With `anew`, to its beginning, so that it triggers."""
        if not self.moves and not anew and step in _STARTING_STEPS:
            self._start(step, player or self.game.active.id)
            return
        if not self.moves and anew:
            earlier = [each for each in _STARTING_STEPS if STEPS.index(each) < STEPS.index(step)]
            active = player or self.game.active.id
            self._start(*((earlier[-1], active) if earlier else ("end", opponent(active))))
        game = self.game
        for _ in range(_MOST_TURNS):
            if not anew and game.turn.step == step and player in (None, game.active.id):
                return
            anew = False
            if self.moves and isinstance(self.moves[-1][0], Advance) and not game.stack:
                self.do(Check(telling=False))  # nothing is to happen too early
            self.do(Advance(step))
        raise Stuck(f"the game does not get to {step}")

    def _start(self, step: str, active: str) -> None:
        if (self.setting.step, self.setting.active) != (step, active):
            self.setting.step, self.setting.active = step, active
            self.rehearsal = Rehearsal(self.setting, self.helpers.edition, self.reach)

    def main_phase(self, player: str) -> None:
        """To where that player could cast a sorcery."""
        if self.game.stack:
            self.resolve()
        later = STEPS.index(self.game.turn.step) > STEPS.index("main1") and self.game.active.id == player
        self.go_to("main2" if later and self.game.turn.step != "end" and self.moves else "main1", player)
        if self.game.stack:
            self.resolve()

    def next_turn(self) -> None:
        self.do(Advance("upkeep"))
        self.resolve()


def _setting_for(ability: v.Ability | None) -> Setting:
    changes = [term for term in v.walk(ability) if isinstance(term, v.Change)]
    keywords = frozenset(word for each in changes for word in getattr(each, "keywords", ()))
    words = any(hasattr(each, "types") or hasattr(each, "colors") for each in changes)
    return Setting(keywords=keywords, changes_words=words)


@lru_cache(maxsize=16)
def _words_of(card: v.Card) -> frozenset[str]:
    return frozenset(term for term in v.walk(card) if isinstance(term, str))
