id: returned-creature-has-no-regeneration-shield
title: A regeneration shield does not follow a creature out of play and back
why: The shield was made for the old object.
rules: [400.7]
editions: {from: 2000}
players:
  alice:
    battlefield: [Grizzly Bears, 2 Plains]
    hand: [Death Ward, Cloudshift]
  bob:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - cast: Death Ward
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Cloudshift
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Shock
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
