id: base-size-is-set-under-bonuses
title: Setting base power and toughness leaves a bonus in place
why: >-
  The Giant becomes 1/1, and the Anthem still adds to that.
rules: [208.4a, 302.4c]
editions: {from: 2026}
players:
  alice:
    battlefield: [Hill Giant, Glorious Anthem, 2 Island]
    hand: [Turn to Frog]
  bob: {}
script:
  - cast: Turn to Frog
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Hill Giant: {pt: 2/2}}
