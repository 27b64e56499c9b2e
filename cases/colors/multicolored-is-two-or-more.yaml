id: multicolored-is-two-or-more
title: Only a creature of several colors is multicolored
why: >-
  The Watchwolf is green and white, and the Giant only red.
rules: [105.2b]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Plains]
    hand: [Renounce the Guilds]
  bob:
    battlefield: [Watchwolf, Hill Giant]
script:
  - cast: Renounce the Guilds
  - resolve: all
expect:
  objects: {Watchwolf: {zone: graveyard}, Hill Giant: {zone: battlefield}}
