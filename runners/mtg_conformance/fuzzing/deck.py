"""The cards that games are dealt from, sorted by the rules that they bring into play."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from random import Random

from mtg_conformance.adapters.oracle.cards import oracle_card
from mtg_conformance.cards import CardSource, fold, pool
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.layouts import of_card
from mtg_oracle.errors import NotSupported
from mtg_oracle.vocabulary.words import COMMAND_ZONE_TYPES, PERMANENT_TYPES

_FROM_THE_FILE = 0.4  # of the cards dealt, when there is a card file
_TRIES = 25
_COMBAT_KEYWORDS = frozenset(
    {"first strike", "double strike", "trample", "deathtouch", "lifelink", "flying", "reach", "menace"}
    | {"indestructible", "protection", "infect", "wither", "vigilance", "flanking", "persist", "undying"}
)


@dataclass(frozen=True)
class Known:
    """A card that the oracle can play."""

    name: str
    card: v.Card

    @cached_property
    def types(self) -> frozenset[str]:
        return of_card(self.card, 0).types

    @cached_property
    def abilities(self) -> tuple[v.Ability, ...]:
        """With what its keywords stand for."""
        return tuple(held.ability for held in of_card(self.card, None).abilities.held)

    @cached_property
    def mechanics(self) -> frozenset[str]:
        """The words for what it does, such as "trample", "Destroy", "dies" and "cant_block"."""
        return frozenset(word for term in v.walk(self.abilities) for word in _words_for(term))

    @cached_property
    def roles(self) -> frozenset[str]:
        mechanics, types = self.mechanics, self.types
        kind = "permanent" if types & PERMANENT_TYPES else "spell"
        found = {kind, *types, *mechanics, *(f"{word} {kind}" for word in mechanics)}
        if "Creature" in types:
            found.add("fighter" if mechanics & _COMBAT_KEYWORDS else "Creature" if mechanics else "vanilla")
        return frozenset(found)

    @cached_property
    def can_be_placed(self) -> bool:
        """Not if it would lack what is chosen as it enters, or something that the position cannot give."""
        entering = (each for each in self.abilities if isinstance(each, v.Enters) and each.what == "self")
        chooses = any(each.effects or each.copy for each in entering)
        hosts = [
            each.quality for each in self.abilities if isinstance(each, v.Keyword) and each.name == "enchant"
        ]
        fits_creatures = all(host in (v.Filter(("Creature",)), v.Filter(("permanent",))) for host in hosts)
        return (
            "permanent" in self.roles
            and not chooses
            and "daybound" not in self.mechanics
            and fits_creatures
            and not self.types & {"Saga", "Battle"}
        )


def _words_for(term: object) -> Iterator[str]:
    match term:
        case v.Keyword():
            yield term.name
        case v.Grant():
            yield from ("Grant", *term.keywords)
        case v.Rule():
            yield from ("Rule", term.rule)
        case v.On():
            dies = (term.origin, term.destination) == ("battlefield", "graveyard")
            yield (
                "dies" if dies else "enters" if term.destination == "battlefield" else term.step or term.event
            )
        case v.Triggered():
            yield from ("Triggered", *["intervening if"] * bool(term.condition))
        case v.Continuous():
            yield from ("Continuous", *["anthem"] * isinstance(term.what, v.Filter))
        case v.Move():
            yield f"to {term.to}"
        case v.Destroy() | v.Apply() if isinstance(term.what, v.Filter):
            yield from (type(term).__name__, "sweeping")
        case v.DealDamage() if not isinstance(term.to, v.Target | str):
            yield from ("DealDamage", "sweeping")
        case v.Spell() if len(term.effects) > 1 or len(term.targets) > 1:
            yield "compound"
        case v.Record() if isinstance(term, v.Effect | v.Change | v.Static | v.Activated | v.While | v.Stat):
            yield type(term).__name__


class Deck:
    """`engine_knows` is asked only about the cards that come up."""

    def __init__(
        self,
        source: CardSource,
        engine_knows: Callable[[str], bool],
        without: Collection[str] = (),
        focus: Collection[str] = (),
    ) -> None:
        self.source = source
        self._engine_knows = engine_knows
        self._without = set(map(fold, without))
        self._known: dict[str, Known | None] = {}
        self._usable: dict[str, bool] = {}
        self._in_file = sorted(card["name"] for card in source.file_cards() if card["layout"] != "meld")
        self._by_role: dict[str, list[str]] = {}
        self._bundled = [card for name in pool.bundled_names() if (card := self.known(name))]
        self.focus = [card for name in focus if (card := self.known(name))]

    def known(self, name: str) -> Known | None:
        if name not in self._known:
            self._known[name] = self.read(self.source, name)
        return self._known[name]

    @staticmethod
    def read(source: CardSource, name: str) -> Known | None:
        card = source.find(name)
        try:
            return Known(card["name"], oracle_card(card)) if card else None
        except NotSupported:
            return None

    def is_usable(self, card: Known) -> bool:
        if card.name not in self._usable:
            ordinary = COMMAND_ZONE_TYPES.isdisjoint(card.types) and fold(card.name) not in self._without
            self._usable[card.name] = ordinary and self._engine_knows(card.name)
        return self._usable[card.name]

    def deal(self, chance: Random, role: str, placed: bool) -> Known | None:
        from_file = bool(self._in_file) and chance.random() < _FROM_THE_FILE
        wanted = frozenset(role.split("&"))
        if role not in self._by_role:
            self._by_role[role] = [card.name for card in self._bundled if wanted <= card.roles]
        for attempt in range(2 * _TRIES):
            names = self._in_file if from_file and attempt < _TRIES else self._by_role[role]
            card = self.known(chance.choice(names)) if names else None
            if card and wanted <= card.roles and (card.can_be_placed or not placed) and self.is_usable(card):
                return card
        return None
