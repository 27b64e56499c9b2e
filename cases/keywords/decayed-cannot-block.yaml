id: decayed-cannot-block
title: A creature with decayed cannot block
why: The Bears can.
rules: [702.147a]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Swamp, Grizzly Bears], hand: [No Way Out]}
  bob: {battlefield: [Hill Giant]}
script:
  - {cast: No Way Out, targets: [bob]}
  - resolve: all
  - {advance: main1, turn: 1}
  - attack: [Hill Giant]
  - {block: {Grizzly Bears: Hill Giant}, refuse: [{Zombie: Hill Giant}]}
expect:
  objects: {Zombie: {blocking: false}}
