id: omen-copy-is-the-omen
title: A copy of an Omen spell is that Omen
why: Two copies of -1/-1 kill the Bears, and no Dragon arrives.
rules: [720.3c]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Swamp, 2 Island], hand: [Scavenger Regent, Twincast]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Exude Toxin, x: 1, pay: [3 Swamp]}
  - {cast: Twincast, targets: [Scavenger Regent]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {alice: {battlefield: 5}}
