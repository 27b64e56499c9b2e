id: later-color-change-wins
title: Deathlace and then Purelace leave a creature white
why: Each effect replaces all colours, and the newer is applied second.
rules: [613.1e, 613.7, 613.7b]
editions: {from: 2000}
players:
  alice:
    battlefield: [Grizzly Bears, Plains, Swamp]
    hand: [Deathlace, Purelace]
  bob: {}
script:
  - cast: Deathlace
    targets: [Grizzly Bears]
  - resolve: all
  - expect: {objects: {Grizzly Bears: {colors: [black]}}}
  - cast: Purelace
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {colors: [white]}}
