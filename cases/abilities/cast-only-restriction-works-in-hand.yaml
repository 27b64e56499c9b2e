id: cast-only-restriction-works-in-hand
title: A card that can be cast only in the declare blockers step cannot be cast in the main phase
why: >-
  The restriction works where the card would be cast from.
rules: [604.6]
editions: {from: 2026}
players:
  alice:
    battlefield: [Hill Giant]
  bob:
    battlefield: [2 Forest]
    hand: [Fog Patch]
script:
  - cast: Fog Patch
    illegal: true
  - attack: [Hill Giant]
  - block: {}
  - cast: Fog Patch
  - advance: end_combat
expect:
  objects: {Fog Patch: {zone: graveyard}}
  players: {bob: {life: 20}}
