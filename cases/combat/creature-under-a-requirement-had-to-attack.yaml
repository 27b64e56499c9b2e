id: creature-under-a-requirement-had-to-attack
title: Firkraag rewards the damage of a creature that attacks each combat if able
why: A requirement applied to the Cyclops when attackers were declared.
rules: [506.6]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: "Firkraag, Cunning Instigator", as: firkraag}, Bloodrock Cyclops]
  bob: {}
script:
  - attack: [Bloodrock Cyclops]
  - advance: end_combat
expect:
  objects: {firkraag: {counters: {+1/+1: 1}}}
  players: {alice: {hand: 1}, bob: {life: 17}}
