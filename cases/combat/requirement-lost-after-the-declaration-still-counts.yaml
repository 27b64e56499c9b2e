id: requirement-lost-after-the-declaration-still-counts
title: A creature that loses its requirement while attacking still had to attack
why: The matter is settled as attackers are declared, and the Cyclops had its ability then.
rules: [506.6]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: "Firkraag, Cunning Instigator", as: firkraag}, Bloodrock Cyclops, 2 Island]
    hand: [Turn to Frog]
  bob: {}
script:
  - attack: [Bloodrock Cyclops]
  - {cast: Turn to Frog, targets: [Bloodrock Cyclops]}
  - resolve: all
  - advance: end_combat
expect:
  objects: {firkraag: {counters: {+1/+1: 1}}}
  players: {alice: {hand: 1}, bob: {life: 19}}
