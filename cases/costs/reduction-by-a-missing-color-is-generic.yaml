id: reduction-by-a-missing-color-is-generic
title: A reduction by blue mana takes generic mana off a spell without blue
why: >-
  The cost has no mana of that type to lose.
rules: [118.7b]
editions: {from: 2026}
cards:
  - name: Blue Lens
    cost: '{2}'
    type: Artifact
    text: 'Creature spells you cast cost {U} less to cast.'
players:
  alice:
    battlefield: [Blue Lens, Forest]
    hand: [Grizzly Bears]
  bob: {}
script:
  - cast: Grizzly Bears
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: battlefield}}
