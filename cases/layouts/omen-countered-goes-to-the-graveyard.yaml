id: omen-countered-goes-to-the-graveyard
title: A countered Omen goes to the graveyard, where it is only a creature card
why: Negate can target the Omen. Tarmogoyf then counts a creature and Negate's type, but no sorcery.
rules: [720.3b, 720.4]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Mountain, Tarmogoyf], hand: [Stormshriek Feral]}
  bob: {battlefield: [2 Island], hand: [Negate]}
script:
  - cast: Flush Out
  - {cast: Negate, targets: [Stormshriek Feral]}
  - resolve: all
expect:
  objects: {Stormshriek Feral: {zone: graveyard}, Tarmogoyf: {pt: 2/3}}
