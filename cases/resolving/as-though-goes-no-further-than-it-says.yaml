id: as-though-goes-no-further-than-it-says
title: A Wall that may attack as though it had no defender still has defender
why: >-
  The pretence holds for attacking alone.
rules: [609.4]
editions: {from: 2026}
players:
  alice:
    battlefield: [Wall of Air, {card: Animate Wall, attached_to: Wall of Air}]
  bob: {}
script:
  - attack: [Wall of Air]
  - advance: end_combat
expect:
  objects: {Wall of Air: {has: [defender]}}
  players: {bob: {life: 19}}
