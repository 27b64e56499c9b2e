id: phasing-alternates-in-its-controllers-untap-steps
title: A creature with phasing is out for one of its controller's turns and back for the next
why: It phases out in Alice's untap step, stays out in Bob's turn, and can attack once it has phased in.
rules: [702.26a, 702.26c]
editions: {from: 2026}
start: {step: end, active: bob}
players:
  alice: {battlefield: [Breezekeeper]}
  bob: {}
script:
  - {advance: main1, turn: 2}
  - expect: {objects: {Breezekeeper: {phased_out: true}}}
  - {advance: main1, turn: 3}
  - attack: [Breezekeeper]
  - advance: end_combat
expect:
  players: {bob: {life: 16}}
