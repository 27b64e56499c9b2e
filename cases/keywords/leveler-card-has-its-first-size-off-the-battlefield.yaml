id: leveler-card-has-its-first-size-off-the-battlefield
title: A leveler card has its uppermost size in other zones
why: The Student was a 4/4, but the card in the graveyard is a 1/1.
rules: [711.6]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Student of Warfare, counters: {level: 7}}, 3 Swamp], hand: [Murder]}
  bob: {}
script:
  - {cast: Murder, targets: [Student of Warfare]}
  - resolve: all
expect:
  objects: {Student of Warfare: {zone: graveyard, pt: 1/1}}
