id: trigger-on-blocking-two-counts-the-attackers
title: Of two Lairwatch Giants, only the one that blocks two attackers triggers
why: The number is counted for each blocker as blockers are declared.
rules: [509.3e]
editions: {from: 2003}
players:
  alice: {battlefield: [Grizzly Bears, Gray Ogre, Hill Giant]}
  bob: {battlefield: [{card: Lairwatch Giant, as: busy}, {card: Lairwatch Giant, as: idle}]}
script:
  - attack: [Grizzly Bears, Gray Ogre, Hill Giant]
  - block: {busy: [Grizzly Bears, Gray Ogre], idle: Hill Giant}
  - expect: {stack: [{ability: busy}]}
  - resolve: all
expect:
  objects: {busy: {has: [first strike]}, idle: {lacks: [first strike]}}
