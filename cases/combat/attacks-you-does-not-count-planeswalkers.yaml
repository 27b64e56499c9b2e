id: attacks-you-does-not-count-planeswalkers
title: Hissing Miasma triggers for each creature attacking its controller, and not for a planeswalker
why: It triggers per attacker, and only for those declared against that very player.
rules: [508.3a]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears, Hill Giant, Gray Ogre]}
  bob: {battlefield: [Hissing Miasma, Jace Beleren]}
script:
  - attack: {Grizzly Bears: bob, Hill Giant: bob, Gray Ogre: Jace Beleren}
  - resolve: all
expect:
  players: {alice: {life: 18}}
