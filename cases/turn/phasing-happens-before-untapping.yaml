id: phasing-happens-before-untapping
title: A tapped creature phases out still tapped, and untaps in the step in which it phases in
why: Phasing is the first thing in the untap step, and only for the active player's permanents.
rules: [502.1, 703.4a]
editions: {from: 2014}
start: {step: end, active: bob}
players:
  alice: {battlefield: [{card: Sandbar Crocodile, tapped: true}]}
  bob: {}
script:
  - advance: upkeep
  - expect: {objects: {Sandbar Crocodile: {phased_out: true, tapped: true}}}
  - advance: upkeep
  - expect: {active: bob, objects: {Sandbar Crocodile: {phased_out: true}}}
  - advance: upkeep
expect:
  objects: {Sandbar Crocodile: {phased_out: false, tapped: false}}
