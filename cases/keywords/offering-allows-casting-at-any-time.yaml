id: offering-allows-casting-at-any-time
title: Offering a Goblin casts the Patron on the other turn for less mana
why: >-
  Goblin Piker's {1}{R} comes off {4}{R}{R}, so one Mountain and three other lands pay. The Piker is gone
  while the spell is still on the stack.
rules: [702.48a, 702.48b, 702.48c]
editions: {from: 2026}
players:
  alice: {}
  bob: {battlefield: [Goblin Piker, Mountain, 3 Forest], hand: [Patron of the Akki]}
script:
  - {cast: Patron of the Akki, costs: [offering], choices: [{pick: [Goblin Piker], optional: true}]}
  - expect: {objects: {Goblin Piker: {zone: graveyard}}}
  - resolve: all
expect:
  objects: {Patron of the Akki: {zone: battlefield}}
