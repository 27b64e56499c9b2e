id: flyer-is-blocked-only-from-the-air
title: Hill Giant cannot block Wind Drake, but Ornithopter can
why: >-
  Flying restricts who may block, and a block that breaks a restriction is illegal even if a flyer joins in.
rules: [509.1b, 702.9b]
claims: [combat.flying]
editions: {from: 2000}
players:
  alice: {battlefield: [Wind Drake]}
  bob: {battlefield: [Hill Giant, Ornithopter]}
script:
  - attack: [Wind Drake]
  - block: {Ornithopter: Wind Drake}
    refuse: [{Hill Giant: Wind Drake}, {Ornithopter: Wind Drake, Hill Giant: Wind Drake}]
  - advance: end_combat
expect:
  objects: {Ornithopter: {zone: graveyard}, Wind Drake: {damage: 0}}
