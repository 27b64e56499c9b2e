id: existing-effect-is-ignored-on-entry
title: In 2014, Spike Feeder enters with its counters under Humility
why: This edition leaves other permanents' effects out when it works out how something enters.
rules: [614.12]
editions: {from: 2014, until: 2014}
players:
  alice:
    battlefield: [3 Forest]
    hand: [Spike Feeder]
  bob: {battlefield: [Humility]}
script:
  - cast: Spike Feeder
  - resolve: all
expect:
  objects: {Spike Feeder: {zone: battlefield, pt: 3/3, counters: {+1/+1: 2}}}
