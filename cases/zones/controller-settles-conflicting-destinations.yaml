id: controller-settles-conflicting-destinations
title: Gravebane Zombie's controller sends it to the library rather than into exile
why: >-
  The card's own replacement effect and the opponent's both apply to the move, and the creature's controller
  picks between them.
rules: [400.6, 616.1, 616.1f]
examples: [616.1f/1]
editions: {from: 2003}
players:
  alice:
    battlefield: [Leyline of the Void, 3 Swamp]
    hand: [Murder]
  bob: {battlefield: [Gravebane Zombie]}
script:
  - cast: Murder
    targets: [Gravebane Zombie]
  - resolve: all
    choices: [{pick: [Gravebane Zombie], by: bob}]
expect:
  objects: {Gravebane Zombie: {zone: library}}
