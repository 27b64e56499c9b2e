id: returned-creature-forgets-damage-counters-and-effects
title: A creature comes back from exile untapped, undamaged and at its printed size
why: Nothing that had happened to the old object carries over to the new one.
rules: [400.7]
editions: {from: 2000}
players:
  alice:
    battlefield: [{card: Hill Giant, tapped: true, damage: 2, counters: {+1/+1: 1}}, Plains, Forest]
    hand: [Giant Growth, Cloudshift]
  bob: {}
script:
  - cast: Giant Growth
    targets: [Hill Giant]
  - resolve: all
  - cast: Cloudshift
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Hill Giant: {zone: battlefield, pt: 3/3, damage: 0, counters: {}, tapped: false}}
