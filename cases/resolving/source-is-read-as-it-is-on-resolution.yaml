id: source-is-read-as-it-is-on-resolution
title: Spikeshot Goblin pumped in response deals damage for its new power
why: While the source is still there, its current values are used.
rules: [608.2h]
editions: {from: 2000}
players:
  alice: {battlefield: [Spikeshot Goblin, Mountain, Forest], hand: [Giant Growth]}
  bob: {}
script:
  - activate: Spikeshot Goblin
    targets: [bob]
  - cast: Giant Growth
    targets: [Spikeshot Goblin]
  - resolve: all
expect:
  players: {bob: {life: 16}}
