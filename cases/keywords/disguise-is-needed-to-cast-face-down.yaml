id: disguise-is-needed-to-cast-face-down
title: A card without disguise cannot be cast disguised
why: The Moroii can.
rules: [702.168c]
editions: {from: 2026}
players:
  alice: {battlefield: [3 Swamp], hand: [Nightdrinker Moroii, Hill Giant]}
  bob: {}
script:
  - {cast: Hill Giant, costs: [disguise], illegal: true}
  - {cast: Nightdrinker Moroii, costs: [disguise]}
expect:
  stack: 1
