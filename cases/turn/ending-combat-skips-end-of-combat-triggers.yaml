id: ending-combat-skips-end-of-combat-triggers
title: Ending the combat phase skips what triggers at end of combat
why: The Angel that Geist of Saint Traft made is not exiled.
rules: [724.2e]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Plains, Geist of Saint Traft], hand: [Mandate of Peace]}
  bob: {}
script:
  - attack: [Geist of Saint Traft]
  - resolve: all
  - cast: Mandate of Peace
  - resolve: top
expect:
  step: main2
  stack: 0
  count: [{name: Angel, zone: battlefield, is: 1}]
