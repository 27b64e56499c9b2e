id: requirement-lost-before-the-declaration-does-not-count
title: A creature that loses its requirement at the beginning of combat did not have to attack
why: The Cyclops began the combat with its ability, but no longer had it when attackers were declared.
rules: [506.6]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: "Firkraag, Cunning Instigator", as: firkraag}, Bloodrock Cyclops, 2 Island]
    hand: [Turn to Frog]
  bob: {}
script:
  - advance: begin_combat
  - {cast: Turn to Frog, targets: [Bloodrock Cyclops]}
  - resolve: all
  - attack: [Bloodrock Cyclops]
  - advance: end_combat
expect:
  objects: {firkraag: {counters: {}}}
  players: {alice: {hand: 0}, bob: {life: 19}}
