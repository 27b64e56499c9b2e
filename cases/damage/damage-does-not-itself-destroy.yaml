id: damage-does-not-itself-destroy
title: Lethal damage leaves the destroying to a state-based action
why: >-
  The Bolt only marks damage, and the Bears die in the check that follows.
rules: [120.5]
examples: [120.5/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Mountain]
    hand: [Lightning Bolt]
  bob:
    battlefield: [Grizzly Bears]
script:
  - cast: Lightning Bolt
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  sba_rounds: [{lethal-damage: [Grizzly Bears]}]
