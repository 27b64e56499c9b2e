id: modal-card-with-a-spell-front-stays-exiled
title: A modal double-faced card whose front is no permanent cannot be put onto the battlefield
why: Flicker exiles the land, and the sorcery that it then is stays in exile.
rules: [712.14b]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Plains], hand: [Bala Ged Recovery, Flicker]}
  bob: {}
script:
  - play: Bala Ged Sanctuary
  - {cast: Flicker, targets: [Bala Ged Recovery]}
  - resolve: all
expect:
  objects: {Bala Ged Recovery: {zone: exile}}
