id: creature-won-back-cannot-attack-that-turn
title: A creature that returns to its owner's control cannot attack in the same turn
why: >-
  Owning the creature does not help: the opponent controlled it when this turn began.
rules: [508.1a, 302.6]
claims: [combat.summoning-sick]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Hill Giant, 2 Plains], hand: [Disenchant]}
  bob: {battlefield: [{card: Control Magic, attached_to: Hill Giant}]}
script:
  - {cast: Disenchant, targets: [Control Magic]}
  - resolve: all
  - attack: [Grizzly Bears]
    refuse: [[Hill Giant]]
  - advance: end_combat
expect:
  objects: {Hill Giant: {controller: alice, tapped: false}, Control Magic: {zone: graveyard}}
  players: {bob: {life: 18}}
