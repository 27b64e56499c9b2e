id: gained-ability-means-its-new-holder
title: An ability that Necrotic Ooze takes from a card works on the Ooze
why: >-
  Where the borrowed ability speaks of its own card, it now speaks of the creature that has it.
rules: [201.5b]
examples: [201.5b/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Necrotic Ooze, Swamp]
    graveyard: [Drudge Skeletons]
  bob:
    battlefield: [Mountain]
    hand: [Lightning Bolt]
script:
  - activate: Necrotic Ooze
  - resolve: all
  - cast: Lightning Bolt
    targets: [Necrotic Ooze]
  - resolve: all
expect:
  objects: {Necrotic Ooze: {zone: battlefield, tapped: true, damage: 0}}
