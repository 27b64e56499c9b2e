id: damage-and-death-triggers-are-stacked-together
title: Triggers from combat damage and from the deaths it causes are on the stack at the step's first priority
why: Both kinds wait until a player would get priority and then go on together, the active player's first.
rules: [510.3a, 510.3]
editions: {from: 2014}
players:
  alice: {battlefield: [Scroll Thief, Hill Giant]}
  bob: {battlefield: [Grizzly Bears, Blood Artist]}
script:
  - attack: [Scroll Thief, Hill Giant]
  - block: {Grizzly Bears: Hill Giant}
  - advance: combat_damage
    choices: [{targets: [alice], source: Blood Artist}]
expect:
  stack: [{ability: Blood Artist}, {ability: Scroll Thief}]
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {alice: {hand: 0}, bob: {life: 19}}
