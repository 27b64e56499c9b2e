id: mana-burn-is-not-damage
title: Worship does not save a player from mana burn
why: Mana burn takes life directly, so an effect that limits damage has nothing to work on.
rules: [300.4]
editions: {until: 2003}
players:
  alice: {life: 2, mana: WW, battlefield: [Worship, Grizzly Bears]}
  bob: {}
script:
  - pass: alice
  - pass: bob
expect:
  result: {winner: bob}
  players: {alice: {life: 0}}
