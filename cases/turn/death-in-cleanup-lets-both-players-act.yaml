id: death-in-cleanup-lets-both-players-act
title: A death in cleanup lets the opponent cast an instant there, though nothing triggered
why: >-
  When the pump ends, Dead Weight kills the Bears. That alone opens a round of priority, starting with the
  active player.
rules: [514.3a]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Forest, Swamp], hand: [Giant Growth, Dead Weight]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Giant Growth
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Dead Weight
    targets: [Grizzly Bears]
  - advance: cleanup
  - expect:
      stack: []
      priority: alice
      objects: {Grizzly Bears: {zone: graveyard}, Dead Weight: {zone: graveyard}}
  - cast: Shock
    targets: [alice]
  - resolve: all
expect:
  step: cleanup
  active: alice
  players: {alice: {life: 18}}
