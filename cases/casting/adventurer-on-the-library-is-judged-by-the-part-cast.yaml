id: adventurer-on-the-library-is-judged-by-the-part-cast
title: Garruk's Horde lets the creature of an adventurer card be cast from the library, and not its Adventure
why: >-
  The permission looks at the spell that would be cast, and Stomp is no creature spell.
rules: [601.3e]
examples: [601.3e/2]
editions: {from: 2026}
players:
  alice:
    battlefield: [Garruk's Horde, 3 Mountain]
    library: [Bonecrusher Giant, Forest]
  bob: {}
script:
  - cast: Stomp
    targets: [bob]
    illegal: true
  - cast: Bonecrusher Giant
  - resolve: all
expect:
  objects: {Bonecrusher Giant: {zone: battlefield}}
