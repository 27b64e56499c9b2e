id: stolen-creature-cannot-attack-that-turn
title: A creature taken with Control Magic cannot attack in the same turn
why: What counts is how long its present controller has had it, not how long it has been on the battlefield.
rules: [508.1a, 302.6]
claims: [combat.summoning-sick]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, 4 Island], hand: [Control Magic]}
  bob: {battlefield: [Hill Giant]}
script:
  - {cast: Control Magic, targets: [Hill Giant]}
  - resolve: all
  - attack: [Grizzly Bears]
    refuse: [[Hill Giant]]
  - advance: end_combat
expect:
  objects: {Hill Giant: {controller: alice, tapped: false}}
  players: {bob: {life: 18}}
