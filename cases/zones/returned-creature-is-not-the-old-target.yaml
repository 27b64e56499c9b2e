id: returned-creature-is-not-the-old-target
title: Shock misses a creature that left the battlefield and came back
why: What came back is a new object, and the spell's target no longer exists.
rules: [400.7]
editions: {from: 2000}
players:
  alice:
    battlefield: [Grizzly Bears, Plains]
    hand: [Cloudshift]
  bob:
    battlefield: [Mountain]
    hand: [Shock]
script:
  - cast: Shock
    targets: [Grizzly Bears]
  - cast: Cloudshift
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield, damage: 0}, Shock: {zone: graveyard}}
