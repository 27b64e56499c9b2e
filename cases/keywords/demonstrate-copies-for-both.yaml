id: demonstrate-copies-for-both
title: Demonstrate copies the spell for its caster and for an opponent
why: Bob's copy goes on the stack last, above Alice's copy and the card.
rules: [702.144a]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Plains], hand: [Excavation Technique]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Excavation Technique, targets: [Grizzly Bears]}
  - {resolve: top, choices: [{may: true}]}
expect:
  stack:
    - {copy: Excavation Technique, controller: bob}
    - {copy: Excavation Technique, controller: alice}
    - Excavation Technique
