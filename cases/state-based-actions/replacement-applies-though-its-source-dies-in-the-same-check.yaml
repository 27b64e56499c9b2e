id: replacement-applies-though-its-source-dies-in-the-same-check
title: Samurai of the Pale Curtain exiles the creatures that die together with it
why: >-
  All the deaths are one event, and the Samurai is still on the battlefield just before it. Its effect
  applies to each of them, itself included.
rules: [704.3, 614.1]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears, 2 Mountain], hand: [Pyroclasm]}
  bob: {battlefield: [Savannah Lions, Samurai of the Pale Curtain, Gray Ogre]}
script:
  - cast: Pyroclasm
  - resolve: top
expect:
  objects:
    Grizzly Bears: {zone: exile}
    Savannah Lions: {zone: exile}
    Samurai of the Pale Curtain: {zone: exile}
    Gray Ogre: {zone: exile}
    Pyroclasm: {zone: graveyard}
