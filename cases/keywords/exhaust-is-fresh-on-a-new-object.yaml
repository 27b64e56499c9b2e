id: exhaust-is-fresh-on-a-new-object
title: A permanent that was exiled and returned can use its exhaust ability again
why: It is a new object, with an ability that has never been activated.
rules: [702.177a, 400.7]
editions: {from: 2026}
players:
  alice: {battlefield: [Prowcatcher Specialist, 8 Mountain, Plains], hand: [Cloudshift]}
  bob: {}
script:
  - {activate: Prowcatcher Specialist, pay: [4 Mountain]}
  - resolve: all
  - {cast: Cloudshift, targets: [Prowcatcher Specialist]}
  - resolve: all
  - activate: Prowcatcher Specialist
  - resolve: all
expect:
  objects: {Prowcatcher Specialist: {counters: {+1/+1: 2}}}
