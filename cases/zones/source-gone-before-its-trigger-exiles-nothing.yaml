id: source-gone-before-its-trigger-exiles-nothing
title: Banisher Priest that dies in response to its trigger exiles nothing
why: >-
  The event that would end the exile has happened, so the creature never moves. It keeps its counter.
rules: [610.3b]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Plains]
    hand: [Banisher Priest]
  bob:
    battlefield: [{card: Hill Giant, counters: {+1/+1: 1}}, Mountain]
    hand: [Shock]
script:
  - cast: Banisher Priest
  - resolve: top
  - cast: Shock
    targets: [Banisher Priest]
  - resolve: all
expect:
  objects: {Banisher Priest: {zone: graveyard}, Hill Giant: {zone: battlefield, pt: 4/4}}
