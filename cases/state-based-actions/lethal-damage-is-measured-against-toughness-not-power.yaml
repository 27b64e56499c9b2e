id: lethal-damage-is-measured-against-toughness-not-power
title: With 4 damage each, a 6/4 dies and a 4/5 lives
why: Power has no part in the check.
rules: [704.5g]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Craw Wurm, damage: 4}, {card: Jasmine Boreal, damage: 4}]}
  bob: {}
expect:
  objects: {Craw Wurm: {zone: graveyard}, Jasmine Boreal: {zone: battlefield}}
