id: recruit-makes-a-soldier-only-for-a-nonland-card
title: Recruiting creates a Soldier when a nonland card is discarded, and none for a land
why: Each time Alice draws her only card and discards it. The first is a land, and the second is not.
rules: [701.70a]
editions: {from: 2026-11}
cards:
  - {name: Muster Roll, cost: "{1}", type: Artifact, text: "{1}: Recruit."}
players:
  alice: {battlefield: [Muster Roll, 2 Plains], library: [Forest, Shock]}
  bob: {}
script:
  - activate: Muster Roll
  - resolve: all
  - expect: {objects: {Forest: {zone: graveyard}}, count: [{zone: battlefield, token: true, is: 0}]}
  - activate: Muster Roll
  - resolve: all
  - label: {recruit: {name: Human Soldier}}
expect:
  objects: {Shock: {zone: graveyard}, recruit: {controller: alice, pt: 1/1, colors: [white]}}
