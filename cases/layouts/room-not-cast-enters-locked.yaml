id: room-not-cast-enters-locked
title: A Room that was not cast enters with both doors locked
why: It is a colourless enchantment, and nothing triggers.
rules: [709.5d, 709.5a, 709.5]
editions: {from: 2026}
players:
  alice:
    battlefield: [4 Plains]
    hand: [Replenish]
    graveyard: [{card: Restricted Office // Lecture Hall, as: room}]
  bob: {battlefield: [Hill Giant]}
script:
  - cast: Replenish
  - resolve: all
expect:
  objects: {room: {zone: battlefield, types: [Enchantment], colors: [], designations: {unlocked: []}}}
