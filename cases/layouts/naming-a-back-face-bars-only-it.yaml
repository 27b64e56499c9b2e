id: naming-a-back-face-bars-only-it
title: The back face's name can be chosen, and does not bar the front
why: Meddling Mage names the Equipment, and the God can still be cast.
rules: [712.19]
editions: {from: 2026}
players:
  alice: {battlefield: [5 Plains, Island], hand: [Meddling Mage, {card: "Halvar, God of Battle", as: card}]}
  bob: {}
script:
  - cast: Meddling Mage
  - {resolve: all, choices: [{name: Sword of the Realms}]}
  - {cast: card, half: Sword of the Realms, illegal: true}
  - cast: card
expect:
  stack: 1
