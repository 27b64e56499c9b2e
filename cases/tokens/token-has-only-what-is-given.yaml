id: token-has-only-what-is-given
title: A token has just the characteristics that its maker lists
why: >-
  The Saproling is a green 1/1 creature with no supertype.
rules: [111.1, 111.3]
examples: [111.3/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Jade Mage, 3 Forest]
  bob: {}
script:
  - activate: Jade Mage
  - resolve: all
expect:
  objects:
    Saproling: {token: true, pt: 1/1, colors: [green], types: [Creature], subtypes: [Saproling], supertypes: []}
