id: light-of-day-fetched-after-damage-is-too-late
title: Academy Rector dies blocking, and Light of Day arrives after the whole attack has connected
why: >-
  All the combat damage is dealt at once. The Rector's ability triggers only when that damage has killed it.
rules: [510.2, 510.3a]
claims: [combat.rector-blocks]
editions: {from: 2000}
players:
  alice:
    battlefield:
      - {token: {name: Horror, types: [Creature], subtypes: [Horror], colors: [black], pt: 6/6}}
      - Scathe Zombies
  bob: {battlefield: [Academy Rector], library: [Glorious Anthem, Light of Day, 3 Plains]}
script:
  - attack: [Horror, Scathe Zombies]
  - block: {Academy Rector: Horror}
  - advance: end_combat
    choices: [{may: true}, {pick: [Light of Day]}]
expect:
  objects: {Academy Rector: {zone: exile}, Light of Day: {zone: battlefield}, Horror: {damage: 1}}
  players: {bob: {life: 18}}
