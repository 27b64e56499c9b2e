id: borrowed-creature-goes-back-as-the-borrower-leaves
title: Act of Treason ends when its caster leaves the game
why: >-
  Effects that give a departed player control end at once, so the creature returns and is not exiled.
rules: [800.4a]
examples: [800.4a/2]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Mountain]
    hand: [Act of Treason]
  bob:
    battlefield: [Hill Giant]
  carol: {}
script:
  - cast: Act of Treason
    targets: [Hill Giant]
  - resolve: all
  - concede: alice
expect:
  objects: {Hill Giant: {zone: battlefield, controller: bob}}
  players: {alice: {lost: true}}
