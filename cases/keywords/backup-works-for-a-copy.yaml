id: backup-works-for-a-copy
title: A creature that enters as a copy of one with backup lends the same abilities
why: Clone has backup with flying below it.
rules: [702.165b]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Island, Grizzly Bears], hand: [Clone]}
  bob: {battlefield: [Golden-Scale Aeronaut]}
script:
  - cast: Clone
  - {resolve: all, choices: [{may: true}, {pick: [Golden-Scale Aeronaut]}, {targets: [Grizzly Bears]}]}
expect:
  objects: {Grizzly Bears: {pt: 3/3, has: [flying]}}
