id: damage-wears-off-a-phased-out-creature
title: A creature that is phased out during cleanup comes back undamaged
why: Removing damage is one of the few things that reach phased-out permanents.
rules: [514.2]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Island], hand: [Reality Ripple]}
  bob: {battlefield: [{card: Hill Giant, damage: 2}]}
script:
  - cast: Reality Ripple
    targets: [Hill Giant]
  - resolve: all
  - expect: {objects: {Hill Giant: {phased_out: true}}}
  - advance: upkeep
expect:
  objects: {Hill Giant: {phased_out: false, damage: 0}}
