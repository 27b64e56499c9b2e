id: count-is-not-updated-afterwards
title: Might of the Masses keeps its size when the number of creatures changes
why: The number is worked out once. Neither a later death nor later arrivals alter it.
rules: [608.2h]
editions: {from: 2000}
players:
  alice:
    battlefield: [Hill Giant, Grizzly Bears, Forest, 2 Plains]
    hand: [Might of the Masses, Raise the Alarm]
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Might of the Masses
    targets: [Hill Giant]
  - resolve: all
  - cast: Shock
    targets: [Grizzly Bears]
  - resolve: all
  - expect: {objects: {Hill Giant: {pt: 5/5}, Grizzly Bears: {zone: graveyard}}}
  - cast: Raise the Alarm
  - resolve: all
expect:
  objects: {Hill Giant: {pt: 5/5}}
