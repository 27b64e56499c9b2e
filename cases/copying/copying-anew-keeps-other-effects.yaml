id: copying-anew-keeps-other-effects
title: A permanent that becomes a copy keeps other effects, and does not enter
why: The Shapeshifter is a Wall of Omens with +3/+3, and only the real Wall draws a card.
rules: [707.4]
examples: [707.4/1]
editions: {from: 2026}
players:
  alice: {battlefield: [Forest, 2 Plains, Unstable Shapeshifter], hand: [Giant Growth, Wall of Omens]}
  bob: {}
script:
  - {cast: Giant Growth, targets: [Unstable Shapeshifter]}
  - resolve: all
  - cast: Wall of Omens
  - {resolve: all, choices: [{order: [Unstable Shapeshifter, Wall of Omens]}]}
expect:
  objects: {Unstable Shapeshifter: {pt: 3/7}}
  players: {alice: {hand: 1}}
