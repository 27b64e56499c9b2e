id: heal-removes-marked-damage
title: A creature whose damage is healed survives as much damage again
why: The 2 damage that was marked on it is gone, so 2 more is short of its toughness of 3.
rules: [701.69a]
editions: {from: 2026-11}
cards:
  - {name: Field Dressing, cost: "{R}", type: Instant, text: All damage already dealt to target creature is healed.}
players:
  alice: {battlefield: [2 Mountain, {card: Hill Giant, damage: 2}], hand: [Field Dressing, Shock]}
  bob: {}
script:
  - {cast: Field Dressing, targets: [Hill Giant]}
  - resolve: all
  - {cast: Shock, targets: [Hill Giant]}
  - resolve: all
expect:
  objects: {Hill Giant: {zone: battlefield, damage: 2}}
