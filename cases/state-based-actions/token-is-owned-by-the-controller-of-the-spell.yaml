id: token-is-owned-by-the-controller-of-the-spell
title: Brand takes a token that its caster's spell gave to the opponent
why: A token used to belong to whoever controlled the spell that made it, no matter who received it.
rules: [216.1]
editions: {until: 2003}
players:
  alice: {battlefield: [3 Plains, Mountain], hand: [Afterlife, Brand]}
  bob: {battlefield: [Grizzly Bears]}
script:
  - cast: Afterlife
    targets: [Grizzly Bears]
    pay: [Plains, Plains, Plains]
  - resolve: top
  - label: {spirit: {name: Spirit, controller: bob}}
  - cast: Brand
  - resolve: top
expect:
  objects: {Grizzly Bears: {zone: graveyard}, spirit: {controller: alice}}
