id: no-first-striker-in-combat-means-one-damage-step
title: There is one damage step when the only first strikers have left combat or stayed home
why: The extra step needs a first striker that is attacking or blocking as damage begins.
rules: [510.4, 506.1]
editions: {from: 2000}
players:
  alice: {battlefield: [Youthful Knight, Hill Giant]}
  bob: {battlefield: [White Knight, Island], hand: [Unsummon]}
script:
  - attack: [Youthful Knight, Hill Giant]
  - block: {}
  - {cast: Unsummon, targets: [Youthful Knight]}
  - resolve: all
  - pass: alice
  - pass: bob
  - resolve: all
expect:
  step: combat_damage
  objects: {Youthful Knight: {zone: hand}}
  players: {bob: {life: 17}}
