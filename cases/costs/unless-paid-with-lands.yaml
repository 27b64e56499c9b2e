id: unless-paid-with-lands
title: Paying for Mana Leak with lands keeps the spell
why: >-
  The payment is offered on resolution, with a chance to make the mana.
rules: [118.12a, 118.2]
editions: {from: 2026}
players:
  alice:
    battlefield: [4 Mountain]
    hand: [Shock]
  bob:
    battlefield: [2 Island]
    hand: [Mana Leak]
script:
  - cast: Shock
    targets: [bob]
  - cast: Mana Leak
    targets: [Shock]
  - resolve: all
    choices: [{may: true}]
expect:
  players: {bob: {life: 18}}
  count: [{name: Mountain, tapped: true, is: 4}]
