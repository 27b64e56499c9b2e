id: damage-is-marked-and-toughness-stays
title: A 6/4 that is dealt 3 damage is still a 6/4
why: Ordinary damage is recorded on the creature. It changes neither its size nor its counters.
rules: [120.3e]
editions: {from: 2000}
players:
  alice:
    battlefield: [Mountain]
    hand: [Lightning Bolt]
  bob: {battlefield: [Craw Wurm]}
script:
  - cast: Lightning Bolt
    targets: [Craw Wurm]
  - resolve: all
expect:
  objects: {Craw Wurm: {zone: battlefield, pt: 6/4, damage: 3, counters: {}}}
