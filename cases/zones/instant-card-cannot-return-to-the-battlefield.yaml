id: instant-card-cannot-return-to-the-battlefield
title: A manifested Shock that Cloudshift exiles stays in exile
why: In exile the card is face up and an instant. It cannot enter the battlefield, so it stays where it is.
rules: [400.4, 400.4a, 304.4, 110.4]
editions: {from: 2019}
players:
  alice:
    battlefield: [3 Plains]
    hand: [Soul Summons, Cloudshift]
    library: [{card: Shock, as: manifested}, 3 Plains]
  bob: {}
script:
  - cast: Soul Summons
  - resolve: all
  - expect: {objects: {manifested: {zone: battlefield, pt: 2/2}}}
  - cast: Cloudshift
    targets: [manifested]
  - resolve: all
expect:
  objects: {manifested: {zone: exile}}
