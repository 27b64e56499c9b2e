id: trigger-joins-a-waiting-spell-under-its-own-controller
title: A trigger goes on top of a spell that is still waiting, and its source's controller picks the target
why: >-
  Triggers are stacked whether or not the stack is empty. This one is Bob's although it is Alice's turn and
  Alice's creature died.
rules: [603.3, 603.3a]
claims: [combat.triggers-use-stack]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Plains], hand: [Savannah Lions]}
  bob: {battlefield: [Blood Artist, Mountain], hand: [Shock]}
script:
  - cast: Savannah Lions
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: top
    choices: [{targets: [alice], source: Blood Artist, by: bob}]
  - expect:
      stack: [{ability: Blood Artist}, Savannah Lions]
      objects: {Grizzly Bears: {zone: graveyard}}
  - resolve: top
expect:
  stack: [Savannah Lions]
  players: {alice: {life: 19}, bob: {life: 21}}
