id: if-you-do-asks-only-whether-the-player-paid
title: Paying by putting a creature onto the battlefield counts though an opponent gets it
why: >-
  Gather Specimens changes the outcome of the payment, but the player chose to pay and did, so the rest
  follows.
rules: [118.12]
examples: [118.12/2]
editions: {from: 2026}
cards:
  - name: Open the Gate
    cost: '{G}'
    type: Sorcery
    text: 'You may put a creature card from your hand onto the battlefield. If you do, you gain 3 life.'
players:
  alice:
    battlefield: [Forest]
    hand: [Open the Gate, Craw Wurm]
  bob:
    battlefield: [6 Island]
    hand: [Gather Specimens]
script:
  - cast: Open the Gate
  - cast: Gather Specimens
  - resolve: top
  - resolve: top
    choices: [{may: true, optional: true}, {pick: [Craw Wurm], optional: true}]
expect:
  objects: {Craw Wurm: {zone: battlefield, controller: bob}}
  players: {alice: {life: 23}}
