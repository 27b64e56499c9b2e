id: incubator
title: An Incubator token turns into a 0/0 Phyrexian that lives by its counters
why: >-
  Two mana transform it.
rules: [111.10i]
editions: {from: 2026}
players:
  alice:
    battlefield: [5 Island]
    hand: [Eyes of Gitaxias]
  bob: {}
script:
  - cast: Eyes of Gitaxias
  - resolve: all
  - activate: {name: Incubator}
  - resolve: all
expect:
  count: [{token: true, pt: 3/3, with: {is: [Artifact, Creature, Phyrexian]}, is: 1}]
