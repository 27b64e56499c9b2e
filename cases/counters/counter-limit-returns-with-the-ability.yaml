id: counter-limit-returns-with-the-ability
title: Rasputin Dreamweaver keeps extra dream counters only while he has no abilities
why: The limit comes from his ability, so the excess is removed at the first check after Humility leaves.
rules: [704.5r, 122.4]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Rasputin Dreamweaver, counters: {dream: 9}}, 2 Plains], hand: [Disenchant]}
  bob: {battlefield: [Humility]}
script:
  - expect: {objects: {Rasputin Dreamweaver: {counters: {dream: 9}}}}
  - cast: Disenchant
    targets: [Humility]
    pay: [Plains, Plains]
  - resolve: top
expect:
  objects: {Humility: {zone: graveyard}, Rasputin Dreamweaver: {counters: {dream: 7}}}
