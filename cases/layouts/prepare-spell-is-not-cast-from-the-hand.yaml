id: prepare-spell-is-not-cast-from-the-hand
title: A preparation card cannot be cast as its inset spell
why: In the hand it is only the creature.
rules: [722.3, 722.4]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Mountain], hand: [Goblin Glasswright]}
  bob: {}
script:
  - {cast: Craft with Pride, illegal: true}
  - cast: Goblin Glasswright
expect:
  stack: [Goblin Glasswright]
