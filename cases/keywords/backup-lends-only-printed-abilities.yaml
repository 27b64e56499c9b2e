id: backup-lends-only-printed-abilities
title: Backup lends what was printed, though the creature gains one ability and loses the rest
why: In response the Aeronaut loses flying and gains first strike. The Bears get flying alone.
rules: [702.165c, 702.165d]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Plains, Grizzly Bears], hand: [Golden-Scale Aeronaut]}
  bob: {battlefield: [2 Island, Mountain], hand: [Turn to Frog, Kindled Fury]}
script:
  - cast: Golden-Scale Aeronaut
  - {resolve: top, choices: [{targets: [Grizzly Bears]}]}
  - {cast: Kindled Fury, targets: [Golden-Scale Aeronaut]}
  - {cast: Turn to Frog, targets: [Golden-Scale Aeronaut]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {has: [flying], lacks: [first strike]}}
