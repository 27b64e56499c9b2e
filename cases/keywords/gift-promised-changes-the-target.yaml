id: gift-promised-changes-the-target
title: A spell whose promised part replaces the other has that part's target alone
why: Long River's Pull counters only a creature spell, unless the gift is promised.
rules: [702.174m]
editions: {from: 2026}
players:
  alice: {battlefield: [Mountain], hand: [Shock]}
  bob: {battlefield: [2 Island], hand: [Long River's Pull]}
script:
  - {cast: Shock, targets: [bob]}
  - {cast: Long River's Pull, targets: [Shock], illegal: true}
  - {cast: Long River's Pull, costs: [gift], targets: [Shock]}
  - resolve: all
expect:
  objects: {Shock: {zone: graveyard}}
  players: {alice: {hand: 1}}
