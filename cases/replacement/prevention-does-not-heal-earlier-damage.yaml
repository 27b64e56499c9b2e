id: prevention-does-not-heal-earlier-damage
title: Mending Hands leaves damage that was already dealt
why: A shield acts only on damage still to come. The first Shock stays marked and the second is stopped.
rules: [615.4]
examples: [615.4/1]
editions: {from: 2000}
players:
  alice:
    battlefield: [Hill Giant, Plains]
    hand: [Mending Hands]
  bob:
    battlefield: [2 Mountain]
    hand: [2 Shock]
script:
  - cast: Shock
    targets: [Hill Giant]
  - resolve: all
  - cast: Mending Hands
    targets: [Hill Giant]
  - resolve: all
  - cast: Shock
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Hill Giant: {zone: battlefield, damage: 2}}
