id: attacker-that-stops-being-a-creature-leaves-combat
title: An attacker that stops being a creature leaves combat, and animating it again does not bring it back
why: Only creatures can be in combat, and nothing but a declaration would make the Statue an attacker again.
rules: [506.4]
claims: [combat.no-longer-a-creature]
editions: {from: 2000}
players:
  alice: {battlefield: [Jade Statue, March of the Machines, 2 Island]}
  bob: {battlefield: [2 Plains], hand: [Disenchant]}
script:
  - attack: [Jade Statue]
  - {cast: Disenchant, targets: [March of the Machines]}
  - resolve: all
  - expect: {objects: {Jade Statue: {attacking: false}, March of the Machines: {zone: graveyard}}}
  - activate: Jade Statue
  - resolve: all
  - expect: {objects: {Jade Statue: {pt: 3/6, attacking: false}}}
  - advance: main2
expect:
  players: {bob: {life: 20}}
