id: fog-prevents-combat-damage-only
title: Fog prevents all combat damage and lets Shock through
why: A prevention effect stops just the damage that it describes, to players and to creatures alike.
rules: [615.1, 615.1a]
editions: {from: 2000}
players:
  alice:
    battlefield: [Grizzly Bears, Hill Giant, Mountain]
    hand: [Shock]
  bob:
    battlefield: [Gray Ogre, Forest]
    hand: [Fog]
script:
  - attack: [Grizzly Bears, Hill Giant]
  - block: {Gray Ogre: Hill Giant}
  - cast: Fog
  - resolve: all
  - cast: Shock
    targets: [bob]
  - resolve: all
  - advance: end_combat
expect:
  objects: {Gray Ogre: {damage: 0}, Hill Giant: {damage: 0}}
  players: {bob: {life: 18}}
