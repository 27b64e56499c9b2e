id: choosing-a-triggers-target-does-not-give-priority
title: The active player gets priority after combat damage, though the opponent has just targeted with a trigger
why: Putting a triggered ability on the stack is not an action that earns priority.
rules: [510.3]
editions: {from: 2014}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [Grizzly Bears, Blood Artist]}
script:
  - attack: [Hill Giant]
  - block: {Grizzly Bears: Hill Giant}
  - advance: combat_damage
    choices: [{targets: [alice], source: Blood Artist}]
expect:
  priority: alice
  stack: [{ability: Blood Artist}]
  objects: {Grizzly Bears: {zone: graveyard}}
