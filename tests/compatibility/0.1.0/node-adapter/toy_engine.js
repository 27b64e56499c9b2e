// A stand-in for your engine: cards without abilities, and a few state-based actions.

export const KNOWN_CARDS = new Set([
  ...["Plains", "Island", "Swamp", "Mountain", "Forest"],
  ...["Grizzly Bears", "Hill Giant", "Gray Ogre", "Craw Wurm", "Savannah Lions"],
]);

// A card is {zone, isToken, printedSize, tapped, damage, plusCounters, minusCounters}.
export function size(card) {
  return card.printedSize?.map((value) => value + card.plusCounters - card.minusCounters);
}

// A game is {players, cards}, each a Map by id. A player is {life, poison, lost}.
export function performStateBasedActions(game) {
  for (const player of game.players.values()) {
    player.lost = player.life <= 0 || player.poison >= 10; // 704.5a, 704.5c
  }
  for (const [id, card] of game.cards) {
    // 704.5f, 704.5g
    if (card.zone === "battlefield" && card.printedSize && card.damage >= size(card)[1]) {
      Object.assign(card, { zone: "graveyard", tapped: false, damage: 0, plusCounters: 0, minusCounters: 0 });
    }
    const cancelled = Math.min(card.plusCounters, card.minusCounters); // 704.5q
    card.plusCounters -= cancelled;
    card.minusCounters -= cancelled;
    if (card.isToken && card.zone !== "battlefield") game.cards.delete(id); // 704.5d
  }
}
