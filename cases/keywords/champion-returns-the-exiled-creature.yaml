id: champion-returns-the-exiled-creature
title: A champion exiles another creature until it leaves
why: The Bears come back when the Hero dies. The Piker, which was in exile before, does not.
rules: [702.72a, 702.72b, 607.2k]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, 5 Plains], hand: [Changeling Hero], exile: [Goblin Piker]}
  bob: {battlefield: [3 Swamp], hand: [Murder]}
script:
  - cast: Changeling Hero
  - {resolve: all, choices: [{may: true, optional: true}, {pick: [Grizzly Bears], optional: true}]}
  - expect: {objects: {Grizzly Bears: {zone: exile}}}
  - {cast: Murder, targets: [Changeling Hero]}
  - resolve: all
expect:
  objects:
    Grizzly Bears: {zone: battlefield}
    Goblin Piker: {zone: exile}
    Changeling Hero: {zone: graveyard}
