id: behold-shows-a-card-from-the-hand
title: A Dragon in hand can be beheld, and stays in the hand
why: >-
  Alice has only the one Swamp, so beholding is the only additional cost that she can pay.
rules: [701.4a]
editions: {from: 2026}
players:
  alice: {battlefield: [Swamp], hand: [Caustic Exhale, Shivan Dragon]}
  bob: {battlefield: [Hill Giant]}
script:
  - cast: Caustic Exhale
    targets: [Hill Giant]
    choices: [{modes: [1], optional: true}, {pick: [Shivan Dragon], optional: true}]
  - resolve: all
expect:
  objects: {Hill Giant: {zone: graveyard}, Shivan Dragon: {zone: hand}}
