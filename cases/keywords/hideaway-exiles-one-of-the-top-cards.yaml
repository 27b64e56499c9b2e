id: hideaway-exiles-one-of-the-top-cards
title: Hideaway exiles one of the top cards and puts the others on the bottom
why: >-
  The Giant is the fourth card and is exiled. The fifth is then on top, and the Watcher's leaving gives
  Alice the Giant.
rules: [702.75a, 702.75b]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Island], hand: [Watcher for Tomorrow], library: [3 Forest, Hill Giant, Swamp]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Watcher for Tomorrow
  - {resolve: all, choices: [{pick: [Hill Giant]}]}
  - expect:
      players: {alice: {exile: 1, library: 4, library_top: [Swamp]}}
      objects: {Watcher for Tomorrow: {tapped: true}}
  - {cast: Shock, targets: [Watcher for Tomorrow]}
  - resolve: all
expect:
  players: {alice: {hand: [Hill Giant]}}
