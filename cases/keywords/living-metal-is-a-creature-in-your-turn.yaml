id: living-metal-is-a-creature-in-your-turn
title: A Vehicle with living metal is a creature in its controller's turn alone
why: It needs no crew then.
rules: [702.161a]
editions: {from: 2026}
cards:
  - {name: Waking Wagon, cost: "{3}", type: Artifact - Vehicle, pt: 3/3, text: Living metal}
players:
  alice: {battlefield: [Waking Wagon]}
  bob: {}
script:
  - expect: {objects: {Waking Wagon: {types: [Artifact, Creature], pt: 3/3}}}
  - advance: upkeep
expect:
  objects: {Waking Wagon: {types: [Artifact]}}
