id: dying-together-still-triggers-for-each
title: A creature destroyed along with others sees every one of those deaths
why: Death triggers are judged by the battlefield just before the event, when the Cutthroat was still there.
rules: [603.10a]
examples: [603.10a/1]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Zulaport Cutthroat, Hill Giant, 4 Plains], hand: [Wrath of God]}
  bob: {battlefield: [Gray Ogre]}
script:
  - cast: Wrath of God
  - resolve: all
expect:
  players: {alice: {life: 23, battlefield: [4 Plains]}, bob: {life: 17, graveyard: [Gray Ogre]}}
