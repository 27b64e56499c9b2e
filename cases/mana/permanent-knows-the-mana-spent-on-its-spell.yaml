id: permanent-knows-the-mana-spent-on-its-spell
title: Only the Tin Street Hooligan that was paid for with green mana triggers
why: A permanent's ability can ask what mana was spent on the spell that it was, generic mana included.
rules: [400.7d, 601.2h]
editions: {from: 2014}
players:
  alice:
    battlefield: [{card: Mountain, as: first}, {card: Mountain, as: second}, Island, Forest]
    hand: [{card: Tin Street Hooligan, as: blue}, {card: Tin Street Hooligan, as: green}]
  bob: {battlefield: [Ornithopter]}
script:
  - {cast: blue, pay: [first, Island]}
  - resolve: all
  - expect: {objects: {Ornithopter: {zone: battlefield}}}
  - {cast: green, pay: [second, Forest]}
  - resolve: all
expect:
  objects: {Ornithopter: {zone: graveyard}}
