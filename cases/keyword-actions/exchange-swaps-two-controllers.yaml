id: exchange-swaps-two-controllers
title: An exchange of control gives each player the other's creature for good
why: >-
  The two change sides at once, and the effect has no end.
rules: [701.12b]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, 5 Island], hand: [Switcheroo]}
  bob: {battlefield: [Hill Giant]}
script:
  - {cast: Switcheroo, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - advance: upkeep
expect:
  objects: {Grizzly Bears: {controller: bob}, Hill Giant: {controller: alice}}
