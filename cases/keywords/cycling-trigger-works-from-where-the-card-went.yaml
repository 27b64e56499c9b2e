id: cycling-trigger-works-from-where-the-card-went
title: A card's cycling trigger works even if the card is exiled instead
why: Leyline of the Void exiles the discarded card. Its trigger still resolves, before the draw.
rules: [702.29c]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Plains], hand: [Renewed Faith]}
  bob: {battlefield: [Leyline of the Void]}
script:
  - activate: Renewed Faith
  - {resolve: top, choices: [{may: true}]}
expect:
  objects: {Renewed Faith: {zone: exile}}
  players: {alice: {life: 22, hand: 0}}
