id: ending-combat-skips-to-the-next-phase
title: Ending the combat phase exiles the stack and skips the rest of combat
why: No damage is dealt, and Giant Growth is exiled with Mandate of Peace.
rules: [724.2, 724.2b, 724.2d]
editions: {from: 2026}
players:
  alice: {battlefield: [Forest, Hill Giant], hand: [Giant Growth]}
  bob: {battlefield: [2 Plains], hand: [Mandate of Peace]}
script:
  - attack: [Hill Giant]
  - {cast: Giant Growth, targets: [Hill Giant]}
  - cast: Mandate of Peace
  - resolve: top
expect:
  step: main2
  objects: {Hill Giant: {pt: 3/3, attacking: false}, Giant Growth: {zone: exile}, Mandate of Peace: {zone: exile}}
