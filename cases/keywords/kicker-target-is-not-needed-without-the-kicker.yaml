id: kicker-target-is-not-needed-without-the-kicker
title: An unkicked spell does not need the target of its kicked part
why: With one creature in play, Jilt cannot be kicked but can be cast.
rules: [702.33g]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Island, 2 Mountain], hand: [Jilt]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - {cast: Jilt, costs: [kicker], targets: [Grizzly Bears], illegal: true}
  - {cast: Jilt, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: hand}}
