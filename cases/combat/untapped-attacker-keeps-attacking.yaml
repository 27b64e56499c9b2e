id: untapped-attacker-keeps-attacking
title: An attacker that is untapped stays in combat and deals its damage
why: Attacking is a status of its own, which does not depend on the creature staying tapped.
rules: [506.4b]
claims: [combat.tapping-stays]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant, Forest], hand: [Vitalize]}
  bob: {}
script:
  - attack: [Hill Giant]
  - cast: Vitalize
  - resolve: all
  - expect: {objects: {Hill Giant: {tapped: false, attacking: true}}}
  - advance: end_combat
expect:
  players: {bob: {life: 17}}
