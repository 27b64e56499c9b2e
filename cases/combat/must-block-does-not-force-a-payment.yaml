id: must-block-does-not-force-a-payment
title: Hipparion need not pay to block a big attacker with Lure
why: A requirement to block never obliges a player to pay a cost, even with the mana at hand.
rules: [509.1c]
editions: {from: 2003}
players:
  alice: {battlefield: [Hill Giant, {card: Lure, attached_to: Hill Giant}]}
  bob: {battlefield: [Hipparion, Plains]}
script:
  - attack: [Hill Giant]
  - block: {}
  - advance: end_combat
expect:
  objects: {Plains: {tapped: false}, Hipparion: {damage: 0}}
  players: {bob: {life: 17}}
