id: daybound-permanent-starts-the-day
title: A daybound creature makes it day, and night can follow after it has left
why: >-
  The game keeps its day without the creature. Bob's turn without spells brings night, so the card comes
  back transformed.
rules: [702.145d, 702.145b, 502.2]
editions: {from: 2026}
players:
  alice: {battlefield: [4 Mountain], hand: [Tavern Ruffian]}
  bob: {battlefield: [Island], hand: [Unsummon]}
script:
  - cast: Tavern Ruffian
  - resolve: all
  - {cast: Unsummon, targets: [Tavern Ruffian]}
  - advance: upkeep
  - advance: end
  - advance: main1
  - cast: Tavern Ruffian
  - resolve: all
expect:
  objects: {Tavern Ruffian: {zone: battlefield, pt: 6/5}}
