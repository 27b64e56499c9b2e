id: damage-from-two-blockers-triggers-once
title: Fungusaur gets one counter when two blockers damage it together
why: Combat damage is dealt all at once, so Fungusaur is dealt damage one time.
rules: [510.2, 603.2c]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Fungusaur, counters: {+1/+1: 3}}]}
  bob: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - attack: [Fungusaur]
  - block: {Grizzly Bears: Fungusaur, Gray Ogre: Fungusaur}
  - advance: main2
    choices: [{assign: {Grizzly Bears: 3, Gray Ogre: 2}}]
expect:
  objects:
    Fungusaur: {counters: {+1/+1: 4}, damage: 4}
    Grizzly Bears: {zone: graveyard}
    Gray Ogre: {zone: graveyard}
