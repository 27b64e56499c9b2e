id: fabricate-gives-counters-or-servos
title: Fabricate gives either counters or Servos
why: Alice takes the counter for the Artisan, and a Servo for the Aetherborn.
rules: [702.123a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Plains, 5 Swamp], hand: [Glint-Sleeve Artisan, Ambitious Aetherborn]}
  bob: {}
script:
  - {cast: Glint-Sleeve Artisan, pay: [3 Plains]}
  - {resolve: all, choices: [{may: true}]}
  - cast: Ambitious Aetherborn
  - {resolve: all, choices: [{may: false}]}
expect:
  objects: {Glint-Sleeve Artisan: {counters: {+1/+1: 1}}, Ambitious Aetherborn: {counters: {}}}
  count: [{name: Servo, pt: 1/1, with: {types: [Artifact, Creature], colors: []}, is: 1}]
