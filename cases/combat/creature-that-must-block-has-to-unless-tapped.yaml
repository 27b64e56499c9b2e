id: creature-that-must-block-has-to-unless-tapped
title: Of two creatures that must block, the untapped one has to and the tapped one need not
why: >-
  A block that leaves out an able creature with such a requirement is illegal. A tapped creature is not
  able.
rules: [509.1c]
claims: [combat.must-block]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant]}
  bob:
    battlefield:
      - {card: Razorgrass Screen, as: ready}
      - {card: Razorgrass Screen, as: weary, tapped: true}
      - Craw Wurm
script:
  - attack: [Hill Giant]
  - block: {ready: Hill Giant}
    refuse: [{}, {Craw Wurm: Hill Giant}]
  - advance: end_combat
expect:
  objects: {ready: {zone: graveyard}, weary: {zone: battlefield}, Hill Giant: {damage: 2}}
