id: attacking-with-several-triggers-once
title: Military Intelligence triggers once for three attackers, and only for the player who declared them
why: It looks at the creatures that its own controller declares.
rules: [508.3c]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Hill Giant, Gray Ogre, Military Intelligence]}
  bob: {battlefield: [Military Intelligence]}
script:
  - attack: [Grizzly Bears, Hill Giant, Gray Ogre]
  - resolve: all
expect:
  players: {alice: {hand: 1}, bob: {hand: 0}}
