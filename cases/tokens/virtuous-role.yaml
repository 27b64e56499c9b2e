id: virtuous-role
title: A Virtuous Role gives +1/+1 for each enchantment, itself included
why: >-
  With one other enchantment that is two.
rules: [111.10p]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, Fervor, 3 Plains, Forest]
    hand: [Ellivere of the Wild Court]
  bob: {}
script:
  - cast: Ellivere of the Wild Court
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 4/4}}
