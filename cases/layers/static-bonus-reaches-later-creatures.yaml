id: static-bonus-reaches-later-creatures
title: Glorious Anthem helps a creature that arrives later, until it changes sides
why: A static ability has no fixed set of objects. It applies to what fits its description at each moment.
rules: [611.3, 611.3a]
editions: {from: 2000}
players:
  alice:
    battlefield: [Glorious Anthem, 2 Forest]
    hand: [Grizzly Bears]
  bob:
    battlefield: [4 Island]
    hand: [Ray of Command]
script:
  - cast: Grizzly Bears
  - resolve: all
  - expect: {objects: {Grizzly Bears: {pt: 3/3}}}
  - cast: Ray of Command
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {controller: bob, pt: 2/2}}
