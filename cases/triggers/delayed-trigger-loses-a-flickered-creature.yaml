id: delayed-trigger-loses-a-flickered-creature
title: A creature that left and returned escapes a delayed sacrifice
why: What came back is a new object that the delayed trigger knows nothing of.
rules: [603.7c]
examples: [603.7c/1]
editions: {from: 2000}
players:
  alice: {battlefield: [Sneak Attack, Mountain, Plains], hand: [Craw Wurm, Cloudshift]}
  bob: {}
script:
  - activate: Sneak Attack
  - resolve: all
    choices: [{may: true, optional: true}, {pick: [Craw Wurm], optional: true}]
  - cast: Cloudshift
    targets: [Craw Wurm]
  - advance: upkeep
expect:
  objects: {Craw Wurm: {zone: battlefield}}
