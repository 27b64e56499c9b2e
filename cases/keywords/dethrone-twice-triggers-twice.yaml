id: dethrone-twice-triggers-twice
title: Two instances of dethrone each give a counter
why: Marchesa gives the Revolutionary a second one.
rules: [702.105b]
editions: {from: 2026}
players:
  alice: {battlefield: [Enraged Revolutionary, "Marchesa, the Black Rose"]}
  bob: {}
script:
  - attack: [Enraged Revolutionary]
  - resolve: all
expect:
  objects: {Enraged Revolutionary: {counters: {+1/+1: 2}}}
