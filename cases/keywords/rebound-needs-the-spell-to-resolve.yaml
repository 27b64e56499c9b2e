id: rebound-needs-the-spell-to-resolve
title: A spell with rebound that loses its target goes to the graveyard
why: It does not resolve, so it is not exiled.
rules: [702.88a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Mountain], hand: [Staggershock]}
  bob: {battlefield: [Grizzly Bears, Island], hand: [Unsummon]}
script:
  - {cast: Staggershock, targets: [Grizzly Bears]}
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Staggershock: {zone: graveyard}, Grizzly Bears: {zone: hand}}
