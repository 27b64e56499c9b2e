id: shield-counter-prevents-one-instance-of-damage
title: Of two shield counters, one is spent to prevent all of a Lightning Bolt
why: However many counters there are, one event of damage is prevented in full and costs one of them.
rules: [122.1c]
editions: {from: 2026}
players:
  alice: {battlefield: [Mountain], hand: [Lightning Bolt]}
  bob: {battlefield: [{card: Grizzly Bears, counters: {shield: 2}}]}
script:
  - cast: Lightning Bolt
    targets: [Grizzly Bears]
  - resolve: top
expect:
  objects: {Grizzly Bears: {zone: battlefield, damage: 0, counters: {shield: 1}}}
