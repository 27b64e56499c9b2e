id: party-has-one-of-each-class
title: Two Clerics and a Wizard are a party of two
why: >-
  Each of the four types counts once, and other creatures not at all.
rules: [700.8, 700.8a]
editions: {from: 2026}
players:
  alice:
    battlefield: [Samite Healer, Prodigal Sorcerer, Grizzly Bears, 5 Plains]
    hand: [Shepherd of Heroes]
  bob: {}
script:
  - cast: Shepherd of Heroes
  - resolve: all
expect:
  players: {alice: {life: 24}}
