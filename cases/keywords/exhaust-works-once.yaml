id: exhaust-works-once
title: An exhaust ability cannot be activated again, even in a later turn
why: Alice has the mana both times.
rules: [702.177a]
editions: {from: 2026}
players:
  alice: {battlefield: [Prowcatcher Specialist, 4 Mountain]}
  bob: {}
script:
  - activate: Prowcatcher Specialist
  - resolve: all
  - {advance: main1, turn: 2}
  - {activate: Prowcatcher Specialist, illegal: true}
expect:
  objects: {Prowcatcher Specialist: {counters: {+1/+1: 2}}}
