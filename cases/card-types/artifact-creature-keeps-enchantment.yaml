id: artifact-creature-keeps-enchantment
title: An enchantment artifact that becomes an artifact creature stays an enchantment
why: >-
  Becoming an artifact creature takes no type away.
rules: [205.1b]
examples: [205.1b/2]
editions: {from: 2026}
players:
  alice:
    battlefield: [March of the Machines, Bident of Thassa]
  bob: {}
expect:
  objects: {Bident of Thassa: {types: [Enchantment, Artifact, Creature]}}
