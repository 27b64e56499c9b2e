id: replacement-applies-to-what-fits-at-the-time
title: Furnace of Rath doubles a Shock only if it is there when the damage is dealt
why: Whether a replacement applies is decided as the event happens, and not when the spell is cast.
rules: [614.1, 614.1a]
editions: {from: 2000}
players:
  alice:
    battlefield: [Furnace of Rath, 2 Mountain]
    hand: [2 Shock]
  bob:
    battlefield: [2 Plains]
    hand: [Disenchant]
script:
  - cast: Shock
    targets: [bob]
  - resolve: all
  - expect: {players: {bob: {life: 16}}}
  - cast: Shock
    targets: [bob]
  - cast: Disenchant
    targets: [Furnace of Rath]
  - resolve: all
expect:
  objects: {Furnace of Rath: {zone: graveyard}}
  players: {bob: {life: 14}}
