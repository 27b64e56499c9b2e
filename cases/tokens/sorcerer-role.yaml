id: sorcerer-role
title: A Sorcerer Role gives +1/+1 and a scry on attacking
why: >-
  The creature has the trigger while the Role is on it.
rules: [111.10n]
editions: {from: 2026}
players:
  alice:
    battlefield: [Fervor, 4 Plains]
    hand: [Unassuming Sage]
    library: [Forest, Island]
  bob: {}
script:
  - cast: Unassuming Sage
  - resolve: all
    choices: [{may: true}]
  - attack: [Unassuming Sage]
  - resolve: all
    choices: [{pick: [Forest]}]
expect:
  objects: {Unassuming Sage: {pt: 3/3}}
  players: {alice: {library_top: [Island]}}
