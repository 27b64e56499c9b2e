id: setting-life-is-gaining
title: Setting a life total higher counts as gaining life
why: >-
  Going from 5 to 20 is a gain of 15, which the Pridemate notices.
rules: [119.5]
editions: {from: 2026}
players:
  alice:
    battlefield: [Ajani's Pridemate, 6 Plains]
    hand: [Blessed Wind]
    life: 5
    mana: WWW
  bob: {}
script:
  - cast: Blessed Wind
    targets: [alice]
  - resolve: all
expect:
  objects: {Ajani's Pridemate: {pt: 3/3}}
  players: {alice: {life: 20}}
