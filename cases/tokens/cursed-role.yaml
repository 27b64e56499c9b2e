id: cursed-role
title: A Cursed Role makes its creature a 1/1
why: >-
  The token is an Aura that sets the base size.
rules: [111.10j]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Plains]
    hand: [Cursed Courtier]
  bob: {}
script:
  - cast: Cursed Courtier
  - resolve: all
expect:
  objects: {Cursed Courtier: {pt: 1/1}}
  count: [{token: true, with: {is: [Enchantment, Aura, Role, colorless]}, is: 1}]
