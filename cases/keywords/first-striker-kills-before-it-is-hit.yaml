id: first-striker-kills-before-it-is-hit
title: Youthful Knight blocks and kills Grizzly Bears without a scratch
why: First strike works for a blocker too. The attacker is dead before the regular damage step.
rules: [702.7b]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {battlefield: [Youthful Knight]}
script:
  - attack: [Grizzly Bears]
  - block: {Youthful Knight: Grizzly Bears}
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Youthful Knight: {zone: battlefield, damage: 0}}
