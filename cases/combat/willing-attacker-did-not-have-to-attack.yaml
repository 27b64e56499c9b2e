id: willing-attacker-did-not-have-to-attack
title: Firkraag gives nothing for a creature that attacked by choice
why: Nothing required the Giant to attack.
rules: [506.6]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: "Firkraag, Cunning Instigator", as: firkraag}, Hill Giant]
  bob: {}
script:
  - attack: [Hill Giant]
  - advance: end_combat
expect:
  objects: {firkraag: {counters: {}}}
  players: {alice: {hand: 0}, bob: {life: 17}}
