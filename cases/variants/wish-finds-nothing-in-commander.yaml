id: wish-finds-nothing-in-commander
title: Burning Wish brings nothing into a Commander game
why: >-
  Only what speaks of Commander games can bring a card in from outside.
rules: [903.11]
editions: {from: 2026}
variant: commander
players:
  alice:
    life: 40
    battlefield: [2 Mountain]
    hand: [Burning Wish]
    sideboard: [Lava Spike]
  bob:
    life: 40
script:
  - cast: Burning Wish
  - resolve: top
    choices: [{may: true, optional: true}, {pick: [Lava Spike], optional: true}]
expect:
  players: {alice: {hand: 0}}
