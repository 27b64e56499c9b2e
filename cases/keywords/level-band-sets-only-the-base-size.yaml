id: level-band-sets-only-the-base-size
title: Counters and bonuses add to the size that a level sets
why: The band makes the base 3/3. The counter and the Anthem add one each.
rules: [711.2a]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Student of Warfare, counters: {level: 2, +1/+1: 1}}, Glorious Anthem]}
  bob: {}
expect:
  objects: {Student of Warfare: {pt: 5/5}}
