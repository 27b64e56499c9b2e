id: static-ability-works-only-from-its-own-zone
title: Wonder gives flying from the graveyard, where Glorious Anthem gives nothing
why: >-
  A static ability works while its card is in the zone that it is meant for, which is the battlefield unless
  it names another.
rules: [611.3b]
editions: {from: 2003}
players:
  alice:
    battlefield: [Grizzly Bears, Wonder, Island]
    graveyard: [Glorious Anthem]
  bob:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - expect: {objects: {Grizzly Bears: {pt: 2/2, lacks: [flying]}}}
  - cast: Shock
    targets: [Wonder]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 2/2, has: [flying]}, Wonder: {zone: graveyard}}
