"""A stand-in for your engine: cards without abilities, and a few state-based actions."""

from dataclasses import dataclass

KNOWN_CARDS = {
    *("Plains", "Island", "Swamp", "Mountain", "Forest"),
    *("Grizzly Bears", "Hill Giant", "Gray Ogre", "Craw Wurm", "Savannah Lions"),
}


@dataclass
class Player:
    life: int
    poison: int
    lost: bool = False


@dataclass
class Card:
    zone: str
    is_token: bool
    printed_size: tuple[int, int] | None
    tapped: bool
    damage: int
    plus_counters: int
    minus_counters: int

    def size(self) -> tuple[int, int] | None:
        if self.printed_size is None:
            return None
        change = self.plus_counters - self.minus_counters
        return self.printed_size[0] + change, self.printed_size[1] + change


@dataclass
class Game:
    players: dict[str, Player]
    cards: dict[str, Card]

    def perform_state_based_actions(self) -> None:
        for player in self.players.values():
            player.lost = player.life <= 0 or player.poison >= 10  # 704.5a, 704.5c
        for name, card in list(self.cards.items()):
            size = card.size()
            if card.zone == "battlefield" and size and card.damage >= size[1]:  # 704.5f, 704.5g
                card.zone, card.tapped = "graveyard", False
                card.damage = card.plus_counters = card.minus_counters = 0
            cancelled = min(card.plus_counters, card.minus_counters)  # 704.5q
            card.plus_counters -= cancelled
            card.minus_counters -= cancelled
            if card.is_token and card.zone != "battlefield":  # 704.5d
                del self.cards[name]
