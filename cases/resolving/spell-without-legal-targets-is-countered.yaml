id: spell-without-legal-targets-is-countered
title: A spell that loses its only target counts as countered
why: In these editions the rules counter it, which sets off Multani's Presence.
rules: [608.2b]
editions: {until: 2014}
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
  players: {alice: {hand: 1}}
