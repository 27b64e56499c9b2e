id: returned-creature-loses-its-aura-and-cannot-attack
title: A creature that left and came back has no Aura and cannot attack yet
why: >-
  The Aura was on an object that is gone, and the new one has not been under its controller since the turn
  began.
rules: [400.7, 302.6]
editions: {from: 2000}
players:
  alice:
    battlefield: [Grizzly Bears, Hill Giant, {card: Holy Strength, attached_to: Grizzly Bears}, Plains]
    hand: [Cloudshift]
  bob: {}
script:
  - cast: Cloudshift
    targets: [Grizzly Bears]
  - resolve: all
  - attack: [Hill Giant]
    refuse: [[Hill Giant, Grizzly Bears]]
expect:
  objects:
    Grizzly Bears: {zone: battlefield, pt: 2/2}
    Holy Strength: {zone: graveyard}
    Hill Giant: {attacking: true}
