id: lifelink-saves-a-player-from-simultaneous-damage
title: A player at 2 life survives 3 damage when their blocker gains 2 with lifelink
why: The gain and the loss happen together, before the game looks at life totals.
rules: [702.15b, 120.3f, 510.2]
editions: {from: 2014}
players:
  alice: {battlefield: [Hill Giant, Grizzly Bears]}
  bob:
    life: 2
    battlefield: [Child of Night]
script:
  - attack: [Hill Giant, Grizzly Bears]
  - block: {Child of Night: Grizzly Bears}
  - advance: end_combat
expect:
  objects: {Child of Night: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}
  players: {bob: {life: 1}}
  result: ongoing
