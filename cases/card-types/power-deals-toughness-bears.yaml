id: power-deals-toughness-bears
title: Creatures in combat deal their power and die by their toughness
why: >-
  The Spider takes 3 of its 4 and deals 2 of the Giant's 3, and both amounts stay marked.
rules: [208.1, 302.4a, 302.4b, 302.5, 302.7]
editions: {from: 2026}
players:
  alice:
    battlefield: [Hill Giant]
  bob:
    battlefield: [Giant Spider]
script:
  - attack: [Hill Giant]
  - block: {Giant Spider: Hill Giant}
  - advance: main2
  - expect: {objects: {Hill Giant: {damage: 2}}}
expect:
  objects: {Giant Spider: {damage: 3}}
