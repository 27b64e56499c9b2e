id: combat-damage-is-dealt-all-at-once
title: A lifelinker's gain and a lethal attack in one damage step leave its controller alive
why: >-
  All combat damage is dealt together, and the blocker that dies of it still deals its own.
rules: [703.4m]
editions: {from: 2026}
players:
  alice:
    battlefield: [Hill Giant, Grizzly Bears]
  bob:
    life: 2
    battlefield: [Child of Night]
script:
  - attack: [Hill Giant, Grizzly Bears]
  - block: {Child of Night: Hill Giant}
  - advance: end_combat
expect:
  objects: {Child of Night: {zone: graveyard}, Hill Giant: {damage: 2}}
  players: {bob: {life: 2}}
