id: legend-that-regains-its-type-counts-as-the-newer
title: When a former Legend gets its type back, the copy that arrived meanwhile stays
why: >-
  What counts is unbroken time as a Legend, and the first copy's began again in cleanup. The French lesson's
  gloss that the older permanent stays misses this.
rules: [420.5e, 215.2]
claims: [sbe.legend-oldest, sbe.legend-type-lost]
editions: {from: 2003, until: 2003}
players:
  alice:
    battlefield: [Imagecrafter, {card: Jasmine Boreal, as: old}, 3 Forest, 2 Plains]
    hand: [{card: Jasmine Boreal, as: new}]
  bob: {}
script:
  - activate: Imagecrafter
    targets: [old]
  - resolve: top
    choices: [{type: Goblin}]
  - cast: new
  - advance: upkeep
expect:
  objects: {old: {zone: graveyard}, new: {zone: battlefield}}
