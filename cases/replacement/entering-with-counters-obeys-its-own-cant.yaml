id: entering-with-counters-obeys-its-own-cant
title: A permanent that can't have counters put on it enters without the undying counter
why: >-
  Counters that a permanent is given as it enters are put on it. Its own "can't" ability counts while it
  enters, so undying returns Tatterkite with no counter.
rules: [122.6, 614.17d, 702.93a, 113.6i]
editions: {from: 2026}
players:
  alice: {battlefield: [Tatterkite, Swamp, Mountain], hand: [Undying Evil, Shock]}
  bob: {}
script:
  - {cast: Undying Evil, targets: [Tatterkite]}
  - resolve: all
  - {cast: Shock, targets: [Tatterkite]}
  - resolve: all
expect:
  objects: {Tatterkite: {zone: battlefield, counters: {}, pt: 2/1, damage: 0}}
