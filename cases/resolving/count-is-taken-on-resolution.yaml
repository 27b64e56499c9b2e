id: count-is-taken-on-resolution
title: Might of the Masses counts creatures when it resolves, not when it is cast
why: A creature killed in response is not counted.
rules: [608.2h]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant, Grizzly Bears, Gray Ogre, Forest], hand: [Might of the Masses]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Might of the Masses
    targets: [Hill Giant]
  - cast: Shock
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Hill Giant: {pt: 5/5}, Grizzly Bears: {zone: graveyard}}
