id: phased-out-attacker-leaves-combat
title: A blocked attacker that phases out neither deals nor takes damage
why: Phasing out takes a permanent out of combat.
rules: [506.4, 702.26b]
editions: {from: 2014}
players:
  alice: {battlefield: [Hill Giant, 2 Island], hand: [Reality Ripple]}
  bob: {battlefield: [Craw Wurm]}
script:
  - attack: [Hill Giant]
  - block: {Craw Wurm: Hill Giant}
  - {cast: Reality Ripple, targets: [Hill Giant]}
  - advance: end_combat
expect:
  objects: {Hill Giant: {zone: battlefield, phased_out: true}, Craw Wurm: {damage: 0}}
