id: exchange-needs-both-creatures
title: An exchange of control does nothing once one of the creatures is gone
why: >-
  Half of the exchange has become impossible, so Alice does not get the Giant either.
rules: [701.12a]
editions: {from: 2026}
examples: [701.12a/1]
players:
  alice: {battlefield: [Grizzly Bears, 5 Island], hand: [Switcheroo]}
  bob: {battlefield: [Hill Giant, Mountain], hand: [Shock]}
script:
  - {cast: Switcheroo, targets: [Grizzly Bears, Hill Giant]}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Hill Giant: {controller: bob}}
