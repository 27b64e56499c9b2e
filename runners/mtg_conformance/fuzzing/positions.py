"""Random positions, steered toward where rules meet."""

from collections import Counter
from collections.abc import Collection
from random import Random
from typing import Any

from mtg_conformance.cards.names import slug
from mtg_conformance.fuzzing.deck import Deck, Known
from mtg_conformance.fuzzing.themes import THEMES, Theme
from mtg_oracle import vocabulary as v
from mtg_oracle.vocabulary.mana import parse_cost
from mtg_oracle.vocabulary.words import MANA_OF_LAND

Draft = dict[str, Any]  # a case as its file would have it
PLAYERS = ("alice", "bob")
_LAND_FOR = {mana: land for land, mana in MANA_OF_LAND.items()}
_TOKEN = {"name": "Soldier", "types": ["Creature"], "subtypes": ["Soldier"], "colors": ["white"], "pt": "1/1"}


class _Dealer:
    def __init__(self, chance: Random, deck: Deck, features: Collection[str]) -> None:
        self.chance, self.deck, self.features = chance, deck, features
        self.players: dict[str, dict[str, Any]] = {name: {"battlefield": [], "hand": []} for name in PLAYERS}
        self.cards: dict[str, Known] = {}  # by label
        self.creatures: list[str] = []

    def sometimes(self, share: float, feature: str = "") -> bool:
        return self.chance.random() < share and (not feature or feature in self.features)

    def add(self, player: str, zone: str, card: Known | None) -> dict[str, Any]:
        if card is None:
            return {}
        label = f"{slug(card.name).split('-')[-1]}{len(self.cards) + 1}"
        self.cards[label] = card
        entry = {"card": card.name, "as": label}
        self.players[player].setdefault(zone, []).append(entry)
        return entry

    def place(self, player: str, card: Known | None) -> None:
        worn = card is not None and bool(card.types & {"Aura", "Equipment"})
        if card is None or (worn and not (self.creatures and "attachments" in self.features)):
            return
        entry = self.add(player, "battlefield", card)
        if worn:
            entry["attached_to"] = (
                self.creatures[0] if self.sometimes(0.7) else self.chance.choice(self.creatures)
            )
        elif "Creature" in card.types:
            self.creatures.append(entry["as"])
            self._wear_and_tear(entry)
        entering = (each for each in card.abilities if isinstance(each, v.Enters) and each.what == "self")
        for put in (put for each in entering for put in each.counters):
            if "counters" in self.features:
                entry["counters"] = {put.counter: put.amount if isinstance(put.amount, int) else 2}

    def _wear_and_tear(self, entry: dict[str, Any]) -> None:
        if self.sometimes(0.2, "counters"):
            entry["counters"] = {self.chance.choice(("+1/+1", "+1/+1", "-1/-1")): 1}
        for key, value, share in (
            ("damage", 1, 0.15),
            ("tapped", True, 0.05),
            ("summoning_sick", True, 0.05),
        ):
            if self.sometimes(share):
                entry[key] = value

    def date(self) -> None:
        """An age for each permanent whose age can matter."""
        dated = [
            entry
            for player in self.players.values()
            for entry in player["battlefield"]
            if (card := self.cards.get(entry["as"]))
            and card.roles & {"Continuous", "Legendary", "World", "Rule"}
        ]
        self.chance.shuffle(dated)
        for age, entry in enumerate(dated if len(dated) > 1 else (), 1):
            entry["timestamp"] = age

    def give_lands(self, name: str) -> None:
        """Enough for each card in hand and for each ability once."""
        player, lands, generic = self.players[name], Counter[str](), 0
        costs = [self.cards[entry["as"]].card.faces[0].cost for entry in player["hand"] if "as" in entry]
        generic += 2 * self.sometimes(0.5)  # for a tax or an option
        for entry in player["battlefield"]:
            abilities = self.cards[entry["as"]].abilities if entry["as"] in self.cards else ()
            costs += (each.cost.mana for each in abilities if isinstance(each, v.Activated))
        for cost in map(parse_cost, costs):
            generic += cost.generic + 2 * cost.x
            lands.update(
                _LAND_FOR[way]
                for symbol in cost.symbols
                for way in [*sorted(_LAND_FOR.keys() & symbol), "G"][:1]
            )
        lands[max(lands, key=lands.__getitem__, default="Forest")] += min(generic, 14)
        player["battlefield"] += (
            {"card": land, "count": count} for land, count in lands.most_common() if count
        )


def position(chance: Random, deck: Deck, edition: str, features: Collection[str]) -> tuple[Draft, Theme]:
    theme, other = chance.choice(THEMES), chance.choice(THEMES)
    dealer = _Dealer(chance, deck, features)

    def dealt(part: str) -> list[Known]:
        """Most of the theme's roles, and now and then one of another's."""
        roles = [role for role in theme.roles(part) if dealer.sometimes(0.85)]
        roles += (role for role in other.roles(part) if dealer.sometimes(0.15))
        return [card for role in roles if (card := deck.deal(chance, role, placed=part != "hands"))]

    own = dealt("active")
    for card in (each for each in own if "Creature" in each.types):
        dealer.place(PLAYERS[0], card)
    for player in PLAYERS:
        for _ in range(chance.randint(1, 3 if theme.combat > 0.5 and player != PLAYERS[0] else 2)):
            dealer.place(
                player, deck.deal(chance, chance.choice(("vanilla", "vanilla", "fighter")), placed=True)
            )
        if dealer.sometimes(0.15, "tokens"):
            dealer.creatures.append(f"soldier-{player}")
            dealer.players[player]["battlefield"].append({"token": _TOKEN, "as": dealer.creatures[-1]})
    for card in (each for each in own if "Creature" not in each.types):
        dealer.place(PLAYERS[0], card)
    for card in dealt("anywhere"):
        for _ in range(1 + dealer.sometimes(0.5 if "Legendary" in card.types else 0.1)):
            dealer.place(chance.choice(PLAYERS), card)
    for card in dealt("hands") if "cast" in features else ():
        dealer.add(chance.choice(PLAYERS) if "Instant" in card.types else PLAYERS[0], "hand", card)
    for card in chance.sample(deck.focus, min(2, len(deck.focus))):
        if card.can_be_placed and chance.random() < 0.6:
            dealer.place(chance.choice(PLAYERS), card)
        else:
            dealer.add(PLAYERS[0], "hand", card)
    if "timestamps" in features:
        dealer.date()
    for name in PLAYERS:
        dealer.give_lands(name)
        _add_extremes(dealer, name, dealer.players[name], theme)
    draft = {
        "editions": {"from": edition, "until": edition},
        "start": {},
        "players": dealer.players,
        "script": [],
    }
    return draft, theme


def _add_extremes(dealer: _Dealer, name: str, player: dict[str, Any], theme: Theme) -> None:
    chance = dealer.chance
    if dealer.sometimes(theme.low_life):
        player["life"] = chance.randint(1, 3)
    player["library"] = ["Plains"] * (chance.randint(0, 1) if dealer.sometimes(0.04) else 4)
    if dealer.sometimes(0.3 if theme.moment == "end" else 0.03):
        player["hand"].append({"card": "Plains", "count": 8})
    if dealer.sometimes(0.2):
        dealer.add(name, "graveyard", dealer.deck.deal(chance, "Creature", placed=False))
