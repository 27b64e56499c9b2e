id: ending-the-turn-exiles-the-stack-and-goes-to-cleanup
title: Time Stop in combat exiles a spell, ends the attack and the turn's effects, and skips to the next turn
why: The stack is exiled, creatures leave combat, and the cleanup step follows at once.
rules: [724.1b, 724.1d]
editions: {from: 2014}
players:
  alice:
    battlefield: [Grizzly Bears, 2 Forest]
    hand: [{card: Giant Growth, as: first}, {card: Giant Growth, as: second}]
  bob: {battlefield: [6 Island], hand: [Time Stop]}
script:
  - attack: [Grizzly Bears]
  - {cast: first, targets: [Grizzly Bears]}
  - resolve: top
  - {cast: second, targets: [Grizzly Bears]}
  - cast: Time Stop
  - resolve: top
expect:
  step: upkeep
  active: bob
  objects: {second: {zone: exile}, Time Stop: {zone: exile}, Grizzly Bears: {pt: 2/2, attacking: false}}
