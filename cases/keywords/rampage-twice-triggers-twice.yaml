id: rampage-twice-triggers-twice
title: A creature with rampage 1 and rampage 2 gets both bonuses, from two triggers
why: Each instance is an ability of its own. No real creature has two.
rules: [702.23c]
editions: {from: 2014}
cards:
  - {name: Twice Raging Ox, cost: "{4}", type: Creature - Ox, pt: 2/2, text: "Rampage 1\nRampage 2"}
players:
  alice: {battlefield: [{card: Twice Raging Ox, as: ox}]}
  bob: {battlefield: [Grizzly Bears, Gray Ogre]}
script:
  - attack: [ox]
  - block: {Grizzly Bears: ox, Gray Ogre: ox}
    choices: [{order: [ox, ox], optional: true}]
  - expect: {stack: [{ability: ox}, {ability: ox}]}
  - resolve: all
expect:
  objects: {ox: {pt: 5/5}}
