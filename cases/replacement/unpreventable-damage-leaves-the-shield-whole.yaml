id: unpreventable-damage-leaves-the-shield-whole
title: Combust goes through a shield, which still stops the next Lightning Bolt
why: A shield prevents none of such damage, and so loses none of its size.
rules: [615.12]
editions: {from: 2014}
players:
  alice:
    battlefield: [3 Mountain]
    hand: [Combust, Lightning Bolt]
  bob:
    battlefield: [Serra Angel, Plains, Forest]
    hand: [Giant Growth, Mending Hands]
script:
  - cast: Giant Growth
    targets: [Serra Angel]
  - resolve: all
  - cast: Mending Hands
    targets: [Serra Angel]
  - resolve: all
  - cast: Combust
    targets: [Serra Angel]
  - resolve: all
  - cast: Lightning Bolt
    targets: [Serra Angel]
  - resolve: all
expect:
  objects: {Serra Angel: {zone: battlefield, damage: 5}}
