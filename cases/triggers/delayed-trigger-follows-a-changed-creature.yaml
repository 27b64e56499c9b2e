id: delayed-trigger-follows-a-changed-creature
title: A delayed sacrifice still happens after the creature has been turned into a Frog
why: The trigger belongs to Sneak Attack's effect and tracks the object, whatever it has turned into.
rules: [603.7c, 610.2]
editions: {from: 2000}
players:
  alice: {battlefield: [Sneak Attack, Mountain], hand: [Craw Wurm]}
  bob: {battlefield: [2 Island], hand: [Turn to Frog]}
script:
  - activate: Sneak Attack
  - resolve: all
    choices: [{may: true, optional: true}, {pick: [Craw Wurm], optional: true}]
  - cast: Turn to Frog
    targets: [Craw Wurm]
  - advance: end
  - expect: {stack: [{ability: Sneak Attack}], objects: {Craw Wurm: {pt: 1/1}}}
  - resolve: all
expect:
  objects: {Craw Wurm: {zone: graveyard}}
