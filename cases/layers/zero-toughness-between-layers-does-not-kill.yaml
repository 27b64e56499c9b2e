id: zero-toughness-between-layers-does-not-kill
title: A 2/2 with -2/-2 and a later +1/+1 counter survives as a 1/1
why: >-
  Once the Aura is gone, the older -2/-2 takes the toughness to 0 before the counter is counted. Only the
  finished values are ever seen by the game, and a toughness of 1 is enough.
rules: [613.4c, 613.5]
claims: [layers.end-result]
editions: {from: 2000}
players:
  alice:
    battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}, Forest]
    hand: [Battlegrowth]
  bob:
    battlefield: [Swamp, 2 Plains]
    hand: [Disfigure, Disenchant]
script:
  - {cast: Disfigure, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Battlegrowth, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Disenchant, targets: [Holy Strength]}
  - resolve: all
expect:
  objects: {Holy Strength: {zone: graveyard}, Grizzly Bears: {zone: battlefield, pt: 1/1}}
