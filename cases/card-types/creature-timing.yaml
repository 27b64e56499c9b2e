id: creature-timing
title: A creature is cast only in a main phase
why: >-
  It is refused in combat, and afterwards resolves onto the battlefield.
rules: [302.1, 302.2]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Forest]
    hand: [Grizzly Bears]
  bob: {}
script:
  - advance: begin_combat
  - cast: Grizzly Bears
    illegal: true
  - advance: main2
  - cast: Grizzly Bears
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield, controller: alice}}
