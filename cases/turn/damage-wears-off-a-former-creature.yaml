id: damage-wears-off-a-former-creature
title: Damage is removed from a permanent that is no longer a creature at cleanup
why: >-
  Jade Statue takes 3 and turns back into a plain artifact after combat. It is healed all the same, so 3
  more next turn do not kill it.
rules: [514.2]
editions: {from: 2000}
start: {step: begin_combat}
players:
  alice: {battlefield: [Jade Statue, 4 Plains]}
  bob: {battlefield: [2 Mountain], hand: [2 Lightning Bolt]}
script:
  - activate: Jade Statue
  - resolve: all
  - cast: Lightning Bolt
    targets: [Jade Statue]
  - advance: end
  - expect: {objects: {Jade Statue: {types: [Artifact]}}}
  - advance: begin_combat
  - activate: Jade Statue
  - resolve: all
  - cast: Lightning Bolt
    targets: [Jade Statue]
  - resolve: all
expect:
  objects: {Jade Statue: {zone: battlefield, pt: 3/6, damage: 3}}
