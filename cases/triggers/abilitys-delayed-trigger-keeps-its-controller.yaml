id: abilitys-delayed-trigger-keeps-its-controller
title: A delayed sacrifice does nothing once the opponent has taken the creature
why: The trigger comes from Sneak Attack and is still Alice's, and she cannot sacrifice what Bob controls.
rules: [603.7e, 701.21a]
editions: {from: 2014}
players:
  alice: {battlefield: [Sneak Attack, Mountain], hand: [Craw Wurm]}
  bob: {battlefield: [4 Island], hand: [Ray of Command]}
script:
  - activate: Sneak Attack
  - resolve: all
    choices: [{may: true, optional: true}, {pick: [Craw Wurm], optional: true}]
  - cast: Ray of Command
    targets: [Craw Wurm]
  - advance: end
  - expect: {stack: [{ability: Sneak Attack}]}
  - resolve: top
expect:
  objects: {Craw Wurm: {zone: battlefield, controller: bob}}
