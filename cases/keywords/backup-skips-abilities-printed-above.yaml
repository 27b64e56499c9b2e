id: backup-skips-abilities-printed-above
title: Backup does not lend what is printed above it
why: The Cryptomancer has flash above backup, and hexproof below it.
rules: [702.165a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Island, Grizzly Bears], hand: [Saiba Cryptomancer]}
  bob: {}
script:
  - cast: Saiba Cryptomancer
  - {resolve: all, choices: [{targets: [Grizzly Bears]}]}
expect:
  objects: {Grizzly Bears: {has: [hexproof], lacks: [flash]}}
