id: two-pretences-hold-together
title: A Wall that has just arrived attacks as though it had haste and as though it had no defender
why: >-
  Each effect lifts one bar, and both apply to the same attack.
rules: [609.4a]
examples: [609.4a/1]
editions: {from: 2026}
players:
  alice:
    battlefield:
      - {card: Wall of Air, summoning_sick: true}
      - {card: Animate Wall, attached_to: Wall of Air}
      - {card: Instill Energy, attached_to: Wall of Air}
  bob: {}
script:
  - attack: [Wall of Air]
  - advance: end_combat
expect:
  objects: {Wall of Air: {has: [defender], lacks: [haste]}}
  players: {bob: {life: 19}}
