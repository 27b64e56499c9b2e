id: departed-source-is-read-as-last-known
title: A pumped Spikeshot Goblin destroyed in response still deals its pumped power
why: >-
  The ability stays on the stack and uses the power its source had last, which is neither the printed 1 nor
  0.
rules: [608.2h, 113.7a]
editions: {from: 2000}
players:
  alice: {battlefield: [Spikeshot Goblin, Mountain, Forest], hand: [Giant Growth]}
  bob: {battlefield: [2 Swamp], hand: [Terror]}
script:
  - activate: Spikeshot Goblin
    targets: [bob]
  - cast: Giant Growth
    targets: [Spikeshot Goblin]
  - resolve: top
  - cast: Terror
    targets: [Spikeshot Goblin]
  - resolve: all
expect:
  objects: {Spikeshot Goblin: {zone: graveyard}}
  players: {bob: {life: 16}}
