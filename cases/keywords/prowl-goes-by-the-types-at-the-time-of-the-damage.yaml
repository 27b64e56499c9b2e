id: prowl-goes-by-the-types-at-the-time-of-the-damage
title: Prowl is open after the Rogue that dealt the damage has become a Frog
why: >-
  What counts is the creature as it was when it dealt combat damage.
rules: [702.76a]
editions: {from: 2026}
players:
  alice:
    battlefield: [Bane Alley Blackguard, 5 Island]
    hand: [Turn to Frog, Latchkey Faerie]
  bob: {}
script:
  - attack: [Bane Alley Blackguard]
  - advance: main2
  - cast: Turn to Frog
    targets: [Bane Alley Blackguard]
  - resolve: all
  - cast: Latchkey Faerie
    costs: [prowl]
  - resolve: all
expect:
  objects: {Latchkey Faerie: {zone: battlefield}}
  players: {alice: {hand: 1}, bob: {life: 19}}
