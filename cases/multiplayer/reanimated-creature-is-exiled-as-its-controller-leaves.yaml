id: reanimated-creature-is-exiled-as-its-controller-leaves
title: Another player's creature that was put onto the battlefield for a departing player is exiled
why: >-
  It entered under that player's control, so no effect ends to give it back.
rules: [800.4a]
examples: [800.4a/3]
editions: {from: 2026}
players:
  alice:
    battlefield: [Swamp]
    hand: [Reanimate]
  bob:
    graveyard: [Hill Giant]
  carol: {}
script:
  - cast: Reanimate
    targets: [Hill Giant]
  - resolve: all
  - expect: {players: {alice: {life: 16}}}
  - concede: alice
expect:
  objects: {Hill Giant: {zone: exile}}
  players: {alice: {lost: true}}
