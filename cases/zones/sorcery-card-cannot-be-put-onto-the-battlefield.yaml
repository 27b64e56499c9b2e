id: sorcery-card-cannot-be-put-onto-the-battlefield
title: A manifested sorcery that is flickered stays in exile
why: >-
  Face up again, it is a sorcery card, which cannot enter the battlefield and so stays where it is.
rules: [307.4, 110.4]
editions: {from: 2026}
players:
  alice:
    battlefield: [3 Plains]
    hand: [Soul Summons, Cloudshift]
    library: [Divination, Forest]
  bob: {}
script:
  - cast: Soul Summons
  - resolve: all
  - cast: Cloudshift
    targets: [Divination]
  - resolve: all
expect:
  objects: {Divination: {zone: exile}}
