id: two-first-strikers-hit-together
title: Two first strikers kill each other
why: Both deal their damage in the early step, and the attacker has no head start.
rules: [702.7b]
editions: {from: 2000}
players:
  alice: {battlefield: [{card: Youthful Knight, as: attacker}]}
  bob: {battlefield: [{card: Youthful Knight, as: blocker}]}
script:
  - attack: [attacker]
  - block: {blocker: attacker}
  - advance: end_combat
expect:
  objects: {attacker: {zone: graveyard}, blocker: {zone: graveyard}}
