id: granted-static-ability-is-as-new-as-the-grant
title: Rune of Flight on Colossus Hammer gives flying despite a later Gravity Sphere
why: >-
  The ability that the Rune gives to the Equipment takes the Rune's age, which is later than both the
  Hammer's and the Sphere's.
rules: [613.7a]
editions: {from: 2014}
players:
  alice:
    battlefield: [Grizzly Bears, {card: Colossus Hammer, attached_to: Grizzly Bears, timestamp: 1}, 2 Island]
    hand: [Rune of Flight]
  bob: {battlefield: [{card: Gravity Sphere, timestamp: 2}]}
script:
  - cast: Rune of Flight
    targets: [Colossus Hammer]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 12/12, has: [flying]}}
