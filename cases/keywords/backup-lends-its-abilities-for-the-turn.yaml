id: backup-lends-its-abilities-for-the-turn
title: Backup gives another creature a counter for good, and its abilities for the turn
why: The Bears fly until the turn ends.
rules: [702.165a]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Plains, Grizzly Bears], hand: [Golden-Scale Aeronaut]}
  bob: {}
script:
  - cast: Golden-Scale Aeronaut
  - {resolve: all, choices: [{targets: [Grizzly Bears]}]}
  - expect: {objects: {Grizzly Bears: {has: [flying]}}}
  - advance: upkeep
expect:
  objects: {Grizzly Bears: {counters: {+1/+1: 1}, lacks: [flying]}}
