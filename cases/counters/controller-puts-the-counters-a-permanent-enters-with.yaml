id: controller-puts-the-counters-a-permanent-enters-with
title: A creature entering with a -1/-1 counter triggers only its controller's Nest of Scarabs
why: No player is named as putting the counter on, so the creature's controller does.
rules: [122.6a, 122.6]
editions: {from: 2019}
players:
  alice: {battlefield: [{card: Nest of Scarabs, as: hers}, 3 Swamp], hand: [Bloodied Ghost]}
  bob: {battlefield: [{card: Nest of Scarabs, as: his}]}
script:
  - cast: Bloodied Ghost
  - resolve: top
expect:
  objects: {Bloodied Ghost: {pt: 2/2}}
  stack: [{ability: hers}]
