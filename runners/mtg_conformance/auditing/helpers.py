"""The other cards of a scenario: the plainest that the engine has and the oracle reads."""

import re
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from mtg_conformance.adapters.oracle import oracle_card
from mtg_conformance.cards import CardSource, pool, slug
from mtg_conformance.cards.facts import without_reminders
from mtg_conformance.protocol import Card
from mtg_oracle import play
from mtg_oracle import vocabulary as v
from mtg_oracle.cards.keyword_index import is_state
from mtg_oracle.cards.layouts import of_card
from mtg_oracle.editions.switches import Edition
from mtg_oracle.errors import NotSupported
from mtg_oracle.queries import amounts, references
from mtg_oracle.state.context import Context
from mtg_oracle.state.objects import Piece, Player
from mtg_oracle.vocabulary.mana import parse_cost
from mtg_oracle.vocabulary.words import COLORS, COMMAND_ZONE_TYPES

_MOST_READ = 80  # cards whose text is read in one search for a helper
_MOST_FOUND = 12
_ODD = 60  # letters of text that a short line with long rules counts for
_PLAIN_CARDS = 1500  # how far down the list a tool or a control is sought
_HARMLESS = (v.GainLife, v.Draw, v.DealDamage, v.Apply, v.LoseLife)


class Entry(NamedTuple):
    """What is known of a card without reading its text. Entries sort from the plainest."""

    rank: tuple[int, bool, int, int]
    name: str
    words: str  # its types and colours, each between spaces
    text: str
    numbers: tuple[int | None, int | None, int]  # power, toughness, mana value


class Helpers:
    """`have` has the slugs of the engine's cards, if they are known. `usable` has the last word on each."""

    def __init__(
        self,
        source: CardSource,
        edition: Edition,
        have: Collection[str] | None = None,
        usable: Callable[[str], bool] = lambda _: True,
    ) -> None:
        self.source, self.edition = source, edition
        self.banned: set[str] = set()
        self._have, self._usable = have, lru_cache(maxsize=None)(usable)
        self._searches: dict[Hashable, tuple[list[v.Card], Iterator[v.Card]]] = {}
        self._hints: dict[str, list[Entry]] = {}
        player = Player("", "")
        self._game = play.new_game(edition, [player], player, "main1", lambda _: None)
        self.read = lru_cache(maxsize=2 * _PLAIN_CARDS)(self._read)

    def fitting(self, wanted: v.Filter, in_play: bool = True) -> Iterator[v.Card]:
        """By what is printed. For a card that will be in play, those that do the least by themselves."""
        return self._found((wanted, in_play), lambda: self._fitting(wanted, in_play))

    def those(
        self, key: Hashable, test: Callable[[v.Card], object], hint: str = "", witnesses: bool = False
    ) -> Iterator[v.Card]:
        """The plain cards that pass a test, which `key` names. Only those whose text has the pattern `hint`
        are read. `witnesses` may be without text, or known to be wrong."""

        def search() -> Iterator[v.Card]:
            likely = (each for each in self._hinted(hint) if each.text or witnesses)
            return filter(test, self._cards(likely))

        return self._found(key, search, witnesses)

    def _hinted(self, hint: str) -> list[Entry]:
        if hint not in self._hints:
            has_hint = re.compile(hint if self.source.path else "").search
            self._hints[hint] = list(
                islice((each for each in self._entries if has_hint(each.text)), _PLAIN_CARDS)
            )
        return self._hints[hint]

    def _found(
        self, key: Hashable, search: Callable[[], Iterator[v.Card]], banned_too: bool = False
    ) -> Iterator[v.Card]:
        """Each search goes only as far as is asked, and only once."""
        if key not in self._searches:
            if len(self._searches) > _PLAIN_CARDS:
                self._searches.clear()
            self._searches[key] = ([], (card for card in search() if self._usable(card.name)))
        found, more = self._searches[key]
        for place in range(_MOST_FOUND):
            found += islice(more, place == len(found))
            if place == len(found):
                return
            if banned_too or found[place].name not in self.banned:
                yield found[place]

    def _fitting(self, wanted: v.Filter, in_play: bool) -> Iterator[v.Card]:
        busy = []
        for card in self._cards(islice(self._likely(wanted), _MOST_READ)):
            if self.fits(card, wanted):
                if in_play and not is_inert(card):
                    busy.append(card)
                else:
                    yield card
        yield from busy

    def fits(self, card: v.Card, wanted: v.Filter) -> bool:
        game, player = self._game, self._game.active
        held = game.new_object(Piece("", player, card), "hand", of_card(card, None))
        return references.fits(Context(game, held, player), held, wanted)

    def _likely(self, wanted: v.Filter) -> Iterable[Entry]:
        """Spares reading the text of cards whose printed facts rule them out."""
        found: Iterable[Entry] = self._entries
        for word in wanted.all:
            found = _having(found, word, True)
        for word in (*wanted.none, *(() if "Aura" in wanted.all else ("Aura",))):
            found = _having(found, word, False)
        if wanted.named:
            found = (each for each in found if each.name == wanted.named)
        return (each for each in found if all(_may_be_within(each, bound) for bound in wanted.bounds))

    def _cards(self, entries: Iterable[Entry]) -> Iterator[v.Card]:
        return filter(None, (self.read(each.name) for each in entries))

    def _read(self, name: str) -> v.Card | None:
        printed = self.source.find(name)
        try:
            return oracle_card(printed) if printed else None
        except NotSupported:
            return None

    @cached_property
    def _entries(self) -> list[Entry]:
        bundled, entries = set(pool.bundled_slugs()), {}
        for card in self.source.file_cards():
            if self._has(key := slug(card["name"])):
                entries[key] = _entry(card, key in bundled)
        for key in bundled.difference(entries):
            if self._has(key) and (found := self.source.find(pool.name_for_slug(key))):
                entries[key] = _entry(found, True)
        return sorted(filter(None, entries.values()))

    def _has(self, key: str) -> bool:
        return self._have is None or key in self._have


def _entry(card: Card, bundled: bool) -> Entry | None:
    """None for a card that would make an odd helper."""
    if len(card["faces"]) != 1:
        return None
    face = card["faces"][0]
    types, size = face["types"], (face.get("power", "1"), face.get("toughness", "1"))
    try:
        cost = parse_cost(face["cost"])
    except NotSupported:
        return None
    odd = cost.x or not (face["cost"] or "Land" in types) or not COMMAND_ZONE_TYPES.isdisjoint(types)
    odd = odd or {"Land", "Creature"} <= set(types)  # it would count as both, and pay for things
    if odd or not all(map(str.isdecimal, size)) or size[1] == "0":
        return None
    if "text" in face:
        text = without_reminders(face["text"]).lower().replace(card["name"].lower(), "~").strip()
        length = len(text)
    else:  # a bundled definition stands in for the text, and is longer
        definition = pool.bundled_definition(card["name"]) or {}
        text = " ".join(map(str, (*definition.get("keywords", ()), *definition.get("abilities", ()))))
        length = len(text) // 3
    oddities = len(types) + len(face["supertypes"]) + (len(face["colors"]) != 1) + (size[0] == "0")
    oddities += (size[1] == "1") - 2 * ("Basic" in face["supertypes"]) + any(len(s) > 1 for s in cost.symbols)
    words = (*face["supertypes"], *types, *face["subtypes"], *(face["colors"] or ["colorless"]))
    words += ("multicolored",) * (len(face["colors"]) > 1)
    power, toughness = map(int, size) if "power" in face else (None, None)
    # Bundled cards are well known, and the library has tried them.
    length += _ODD * (not {"Vehicle", "Equipment"}.isdisjoint(face["subtypes"]))
    rank = (length // 2 if bundled else length, not bundled, oddities, abs(cost.value - 2))
    return Entry(rank, card["name"], f" {' '.join(words)} ", text, (power, toughness, cost.value))


def _having(entries: Iterable[Entry], word: str, wanted: bool) -> Iterable[Entry]:
    if word[0].isupper() or word in (*COLORS, "colorless", "multicolored"):
        spaced = f" {word} "
        return (each for each in entries if (spaced in each.words) == wanted)
    if wanted and not is_state(word):
        return (each for each in entries if word in each.text)
    return entries


def _may_be_within(entry: Entry, bound: v.Bound) -> bool:
    numbers = dict(zip(("power", "toughness", "mana_value"), entry.numbers, strict=True))
    if bound.stat not in numbers or not isinstance(bound.amount, int):
        return True
    number = numbers[bound.stat]
    return number is not None and amounts.RELATIONS[bound.relation](number, bound.amount)


def is_inert(card: v.Card) -> bool:
    """A permanent that does nothing until it is used, or a spell that does one harmless thing."""
    return all(_is_inert(each.ability) for each in of_card(card, None).abilities.held)


def _is_inert(ability: v.Ability) -> bool:
    match ability:
        case v.Spell(effects=(effect,)):
            aimed = not ability.targets or ability.targets[0].fits.zone == "battlefield"
            sweeping = any(isinstance(term, v.Filter) for term in v.walk(effect))
            return isinstance(effect, _HARMLESS) and aimed and not sweeping
        case v.Continuous():
            boosts = (isinstance(it, v.Modify) and it.toughness in range(9) for it in ability.changes)
            return ability.what == "host" and all(boosts)
    return isinstance(ability, v.Keyword | v.Activated)
