id: phased-out-until-skips-the-untap-step
title: A creature that Oubliette phased out stays out until Oubliette leaves
why: >-
  It does not phase in in its controller's untap step. It does as soon as the enchantment is gone, with its
  counter.
rules: [610.4, 610.4a]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Swamp]
    hand: [Oubliette]
  bob:
    battlefield: [{card: Hill Giant, counters: {+1/+1: 1}}, 2 Plains]
    hand: [Disenchant]
script:
  - cast: Oubliette
  - resolve: all
  - advance: upkeep
  - expect: {objects: {Hill Giant: {phased_out: true}}}
  - cast: Disenchant
    targets: [Oubliette]
  - resolve: top
expect:
  stack: []
  objects: {Oubliette: {zone: graveyard}, Hill Giant: {phased_out: false, tapped: true, pt: 4/4}}
