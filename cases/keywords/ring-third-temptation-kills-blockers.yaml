id: ring-third-temptation-kills-blockers
title: From the third temptation the Ring-bearer's blocker is sacrificed at end of combat
why: The Wall takes too little damage to die.
rules: [701.54c]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: Grizzly Bears, designations: {ring-bearer: true}}], designations: {ring: 3}}
  bob: {battlefield: [Wall of Omens]}
script:
  - attack: [Grizzly Bears]
  - block: {Wall of Omens: Grizzly Bears}
  - advance: combat_damage
  - expect: {objects: {Wall of Omens: {zone: battlefield}}}
  - advance: main2
expect:
  objects: {Wall of Omens: {zone: graveyard}}
