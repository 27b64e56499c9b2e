id: controller-orders-effects-on-counters
title: The creature's controller applies Hardened Scales before Doubling Season, for four counters
why: The creature's controller picks the order, although the opponent cast the spell.
rules: [616.1, 616.1e, 616.1f]
editions: {from: 2014}
players:
  alice:
    battlefield: [Forest]
    hand: [Battlegrowth]
  bob: {battlefield: [Grizzly Bears, Doubling Season, Hardened Scales]}
script:
  - cast: Battlegrowth
    targets: [Grizzly Bears]
  - resolve: all
    choices: [{pick: [Hardened Scales], by: bob}]
expect:
  objects: {Grizzly Bears: {counters: {+1/+1: 4}}}
