id: double-strike-deals-damage-in-both-steps
title: An unblocked Fencing Ace deals damage twice
why: >-
  Double strike takes part in the early damage step and in the regular one. The other attacker waits for the
  second.
rules: [702.4b]
editions: {from: 2003}
players:
  alice: {battlefield: [Fencing Ace, Hill Giant]}
  bob: {}
script:
  - attack: [Fencing Ace, Hill Giant]
  - advance: end_combat
expect:
  players: {bob: {life: 15}}
