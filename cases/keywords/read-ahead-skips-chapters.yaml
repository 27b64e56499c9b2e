id: read-ahead-skips-chapters
title: A Saga with read ahead starts at the chosen chapter, and earlier ones do not trigger
why: Chapter III makes the Dragon, and chapter I deals no damage.
rules: [702.155a, 702.155b, 714.3b]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Mountain], hand: [The Elder Dragon War]}
  bob: {}
script:
  - cast: The Elder Dragon War
  - {resolve: all, choices: [{number: 3}]}
expect:
  objects: {The Elder Dragon War: {zone: graveyard}}
  count: [{name: Dragon, zone: battlefield, is: 1}]
