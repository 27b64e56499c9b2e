id: drawback-is-an-ability
title: A creature that loses its abilities loses its drawback too
why: >-
  Not being able to block is an ability like any other.
rules: [113.2a]
examples: [113.2a/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, Humility]
  bob:
    battlefield: [Hulking Goblin]
script:
  - attack: [Grizzly Bears]
  - block: {Hulking Goblin: Grizzly Bears}
expect:
  objects: {Hulking Goblin: {blocking: true}}
