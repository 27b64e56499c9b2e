id: spell-without-legal-targets-is-not-countered
title: A spell that loses its only target does not count as countered
why: It just leaves the stack, so Multani's Presence does not trigger.
rules: [608.2b]
editions: {from: 2019}
players:
  alice: {battlefield: [Multani's Presence, Mountain], hand: [Shock]}
  bob: {battlefield: [Grizzly Bears, Island], hand: [Unsummon]}
script:
  - cast: Shock
    targets: [Grizzly Bears]
  - cast: Unsummon
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: hand}, Shock: {zone: graveyard}}
  players: {alice: {hand: 0}}
