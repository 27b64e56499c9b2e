id: increment-needs-more-mana-than-power-or-toughness
title: Increment triggers if the mana spent is above either power or toughness
why: The Graffalon is 3/4. Three mana is not enough, and four is, being above its power.
rules: [702.191a]
editions: {from: 2026}
players:
  alice: {battlefield: [Hungry Graffalon, 7 Mountain], hand: [Gray Ogre, Hill Giant]}
  bob: {}
script:
  - cast: Gray Ogre
  - expect: {stack: 1}
  - resolve: all
  - cast: Hill Giant
  - resolve: all
expect:
  objects: {Hungry Graffalon: {counters: {+1/+1: 1}}}
