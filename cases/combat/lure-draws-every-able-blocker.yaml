id: lure-draws-every-able-blocker
title: Every untapped creature has to block the attacker with Lure
why: Each able creature is under a requirement of its own, so none may stay back or block the other attacker.
rules: [509.1c]
claims: [combat.must-block]
editions: {from: 2000}
players:
  alice: {battlefield: [Hill Giant, {card: Lure, attached_to: Hill Giant}, Gray Ogre]}
  bob: {battlefield: [Grizzly Bears, Wall of Wood]}
script:
  - attack: [Hill Giant, Gray Ogre]
  - block: {Grizzly Bears: Hill Giant, Wall of Wood: Hill Giant}
    refuse: [{}, {Grizzly Bears: Hill Giant}, {Grizzly Bears: Hill Giant, Wall of Wood: Gray Ogre}]
expect:
  objects: {Grizzly Bears: {blocking: true}, Wall of Wood: {blocking: true}}
