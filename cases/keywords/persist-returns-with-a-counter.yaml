id: persist-returns-with-a-counter
title: A creature with persist comes back with a -1/-1 counter
why: The Elite had no -1/-1 counter when it died, so it returns with one and is a 1/1.
rules: [702.79a]
editions: {from: 2014}
players:
  alice: {hand: [Shock], battlefield: [Mountain]}
  bob: {battlefield: [Safehold Elite]}
script:
  - cast: Shock
    targets: [Safehold Elite]
  - resolve: all
expect:
  objects: {Safehold Elite: {zone: battlefield, pt: 1/1, damage: 0}}
