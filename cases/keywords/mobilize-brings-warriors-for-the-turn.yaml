id: mobilize-brings-warriors-for-the-turn
title: Mobilize makes attacking Warriors, which are sacrificed in the end step
why: Three 1/1 tokens deal 3, and outlast the combat.
rules: [702.181a]
editions: {from: 2026}
players:
  alice: {battlefield: [Dalkovan Packbeasts]}
  bob: {}
script:
  - attack: [Dalkovan Packbeasts]
  - advance: main2
  - expect:
      count: [{name: Warrior, tapped: true, pt: 1/1, with: {colors: [red]}, is: 3}]
      players: {bob: {life: 17}}
  - advance: end
  - resolve: all
expect:
  count: [{name: Warrior, zone: battlefield, is: 0}]
