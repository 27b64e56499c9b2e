id: named-legendary-token
title: A token that is given a name is not named for its subtype
why: >-
  Minsc's token is a legendary Hamster called Boo.
rules: [111.4, 111.9]
examples: [111.4/2]
editions: {from: 2026}
players:
  alice:
    battlefield: [Mountain, Forest, Plains]
    hand: ['Minsc, Beloved Ranger']
  bob: {}
script:
  - cast: Minsc, Beloved Ranger
  - resolve: all
expect:
  objects: {Boo: {current_name: Boo, subtypes: [Hamster], supertypes: [Legendary]}}
