id: lord-outside-its-own-tribe-loses-nothing
title: Among many bonuses, a Soldier lord that has become a Goblin keeps its own size
why: It gives its bonus to the other Soldiers as before, and gets only the anthems.
rules: [613.4c, 613.1d]
editions: {from: 2014}
players:
  alice: {battlefield: [3 Glorious Anthem, Veteran Swordsmith, Elite Vanguard, Imagecrafter]}
  bob: {}
script:
  - {activate: Imagecrafter, targets: [Veteran Swordsmith]}
  - resolve: top
    choices: [{type: Goblin}]
expect:
  objects: {Veteran Swordsmith: {pt: 6/5, subtypes: [Goblin]}, Elite Vanguard: {pt: 6/4}}
