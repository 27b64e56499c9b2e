id: haste-allows-tap-abilities-at-once
title: A new Prodigal Sorcerer can use its ability once it has haste
why: Haste lifts the wait for abilities with the tap symbol as well.
rules: [702.10c]
editions: {from: 2000}
players:
  alice:
    battlefield: [{card: Prodigal Sorcerer, summoning_sick: true}, 3 Mountain]
    hand: [Fervor]
  bob: {}
script:
  - activate: Prodigal Sorcerer
    targets: [bob]
    illegal: true
  - cast: Fervor
  - resolve: all
  - activate: Prodigal Sorcerer
    targets: [bob]
  - resolve: all
expect:
  players: {bob: {life: 19}}
