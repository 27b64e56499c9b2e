id: modular-passes-on-all-its-counters
title: A modular creature enters with counters and leaves as many as it had
why: The Worker enters with one counter and gets another. When it dies, Ornithopter gets two.
rules: [702.43a]
editions: {from: 2026}
players:
  alice: {battlefield: [Ornithopter, Plains, Forest, Mountain], hand: [Arcbound Worker, Battlegrowth, Shock]}
  bob: {}
script:
  - {cast: Arcbound Worker, pay: [Plains]}
  - resolve: all
  - {cast: Battlegrowth, targets: [Arcbound Worker]}
  - resolve: all
  - {cast: Shock, targets: [Arcbound Worker]}
  - {resolve: all, choices: [{targets: [Ornithopter], optional: true}, {may: true}]}
expect:
  objects: {Arcbound Worker: {zone: graveyard}, Ornithopter: {counters: {+1/+1: 2}}}
