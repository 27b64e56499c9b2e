id: unpreventable-damage-still-sets-off-the-rider-once
title: Phantom Tiger takes unpreventable damage and loses exactly one counter
why: The prevention effect is applied once. It stops nothing, but the rest of what it does still happens.
rules: [615.12, 615.12a]
editions: {from: 2014}
players:
  alice:
    battlefield: [Leyline of Punishment, Mountain]
    hand: [Shock]
  bob: {battlefield: [{card: Phantom Tiger, counters: {+1/+1: 4}}]}
script:
  - cast: Shock
    targets: [Phantom Tiger]
  - resolve: all
expect:
  objects: {Phantom Tiger: {zone: battlefield, damage: 2, counters: {+1/+1: 3}}}
