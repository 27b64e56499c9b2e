//! A stand-in for your engine: cards without abilities, and a few state-based actions.

use std::collections::BTreeMap;

#[rustfmt::skip]
pub const KNOWN_CARDS: [&str; 10] = [
    "Plains", "Island", "Swamp", "Mountain", "Forest",
    "Grizzly Bears", "Hill Giant", "Gray Ogre", "Craw Wurm", "Savannah Lions",
];

pub struct Player {
    pub life: i64,
    pub poison: i64,
    pub lost: bool,
}

pub struct Card {
    pub zone: String,
    pub is_token: bool,
    pub printed_size: Option<(i64, i64)>,
    pub tapped: bool,
    pub damage: i64,
    pub plus_counters: i64,
    pub minus_counters: i64,
}

impl Card {
    pub fn size(&self) -> Option<(i64, i64)> {
        let change = self.plus_counters - self.minus_counters;
        let (power, toughness) = self.printed_size?;
        Some((power + change, toughness + change))
    }
}

#[derive(Default)]
pub struct Game {
    pub players: BTreeMap<String, Player>,
    pub cards: BTreeMap<String, Card>,
}

impl Game {
    pub fn perform_state_based_actions(&mut self) {
        for player in self.players.values_mut() {
            player.lost = player.life <= 0 || player.poison >= 10; // 704.5a, 704.5c
        }
        for card in self.cards.values_mut() {
            let dies = matches!(card.size(), Some((_, toughness)) if card.damage >= toughness);
            // 704.5f, 704.5g
            if card.zone == "battlefield" && dies {
                (card.zone, card.tapped) = ("graveyard".into(), false);
                (card.damage, card.plus_counters, card.minus_counters) = (0, 0, 0);
            }
            let cancelled = card.plus_counters.min(card.minus_counters); // 704.5q
            card.plus_counters -= cancelled;
            card.minus_counters -= cancelled;
        }
        // 704.5d
        self.cards
            .retain(|_, card| !card.is_token || card.zone == "battlefield");
    }
}
