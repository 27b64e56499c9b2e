id: skulk-evades-only-greater-power
title: A 2/1 with skulk can be blocked by a 2/2 and a 1/1 but not by a 3/3
why: Equal or smaller power is no obstacle.
rules: [702.118b]
editions: {from: 2019}
players:
  alice: {battlefield: [Furtive Homunculus]}
  bob: {battlefield: [Hill Giant, Grizzly Bears, Eager Cadet]}
script:
  - attack: [Furtive Homunculus]
  - block: {Grizzly Bears: Furtive Homunculus, Eager Cadet: Furtive Homunculus}
    refuse: [{Hill Giant: Furtive Homunculus}]
expect:
  objects: {Grizzly Bears: {blocking: true}, Eager Cadet: {blocking: true}}
