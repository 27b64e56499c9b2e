id: returned-creature-escapes-a-delayed-trigger
title: Sneak Attack does not sacrifice a creature that left and came back
why: The delayed trigger refers to the object that was put onto the battlefield, and cannot find the new one.
rules: [400.7, 603.7c]
editions: {from: 2000}
players:
  alice:
    battlefield: [Sneak Attack, Plains, Mountain]
    hand: [Craw Wurm, Cloudshift]
  bob: {}
script:
  - activate: Sneak Attack
  - resolve: all
    choices: [{may: true, optional: true}, {pick: [Craw Wurm], optional: true}]
  - expect: {objects: {Craw Wurm: {zone: battlefield, has: [haste]}}}
  - cast: Cloudshift
    targets: [Craw Wurm]
  - resolve: all
  - advance: upkeep
expect:
  objects: {Craw Wurm: {zone: battlefield, lacks: [haste]}}
