id: resolved-bonus-skips-later-creatures
title: Charge does nothing for a creature that arrives afterwards
why: A resolved effect that changes characteristics picks its objects once, as it begins.
rules: [611.2c]
examples: [611.2c/1]
editions: {from: 2000}
players:
  alice:
    battlefield: [Grizzly Bears, 2 Plains]
    hand: [Charge, Savannah Lions]
  bob: {}
script:
  - cast: Charge
  - resolve: all
  - cast: Savannah Lions
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 3/3}, Savannah Lions: {pt: 2/1}}
