id: regained-nightbound-transforms-by-day
title: A creature that gets nightbound back during the day transforms at once
why: It missed daybreak for want of abilities. Once the Aura is gone, its back face cannot stay up.
rules: [702.145f]
editions: {from: 2026}
start: {step: end, active: bob, time: day}
players:
  alice: {battlefield: [Tavern Ruffian, 2 Island], hand: [Kasmina's Transmutation, Ornithopter]}
  bob: {battlefield: [2 Plains], hand: [Disenchant]}
script:
  - advance: main1
  - {cast: Kasmina's Transmutation, targets: [Tavern Ruffian]}
  - resolve: all
  - cast: Ornithopter
  - advance: upkeep
  - expect: {objects: {Tavern Ruffian: {subtypes: [Werewolf]}}}
  - {cast: Disenchant, targets: [Kasmina's Transmutation]}
  - resolve: top
expect:
  objects: {Tavern Ruffian: {pt: 2/5}}
  stack: []
