id: target-must-fit-the-description
title: Terror cannot be cast at a black creature or an artifact creature
why: A target has to meet every part of the spell's description when it is chosen.
rules: [601.2c]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Swamp], hand: [Terror]}
  bob: {battlefield: [Scathe Zombies, Ornithopter, Grizzly Bears]}
script:
  - cast: Terror
    targets: [Scathe Zombies]
    illegal: true
  - cast: Terror
    targets: [Ornithopter]
    illegal: true
  - cast: Terror
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
