id: delayed-trigger-destroys-what-a-dead-blocker-blocked
title: Defiant Vanguard takes Phyrexian Dreadnought with it at end of combat
why: >-
  The Dreadnought owes its blocker 2 damage and may send the other 10 through. Blocking set up a delayed
  trigger, which fires at end of combat although the Vanguard has died. A tapped creature could not have
  blocked.
rules: [702.19b, 603.7, 511.2]
claims: [combat.vanguard, combat.untapped-only]
editions: {from: 2000}
players:
  alice: {battlefield: [Phyrexian Dreadnought, Grizzly Bears]}
  bob: {battlefield: [Defiant Vanguard, {card: Hill Giant, tapped: true}]}
script:
  - attack: [Phyrexian Dreadnought]
  - block: {Defiant Vanguard: Phyrexian Dreadnought}
    refuse:
      - {Hill Giant: Phyrexian Dreadnought}
  - advance: main2
    choices:
      - assign: {Defiant Vanguard: 2, bob: 10}
        source: Phyrexian Dreadnought
        refuse: [{Defiant Vanguard: 1, bob: 11}]
expect:
  players: {bob: {life: 10}}
  objects:
    Defiant Vanguard: {zone: graveyard}
    Phyrexian Dreadnought: {zone: graveyard}
