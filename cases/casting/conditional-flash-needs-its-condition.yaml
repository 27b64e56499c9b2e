id: conditional-flash-needs-its-condition
title: Crashing Tide can be cast in the upkeep only by a player who controls a Merfolk
why: The spell would have flash for Bob, so he may begin to cast it. It would not for Alice.
rules: [601.3d]
editions: {from: 2019}
start: {step: upkeep}
players:
  alice: {battlefield: [Grizzly Bears, 3 Island], hand: [{card: Crashing Tide, as: alices}]}
  bob: {battlefield: [Coral Merfolk, 3 Island], hand: [{card: Crashing Tide, as: bobs}]}
script:
  - cast: alices
    targets: [Coral Merfolk]
    illegal: true
  - cast: bobs
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: hand}, Coral Merfolk: {zone: battlefield}}
