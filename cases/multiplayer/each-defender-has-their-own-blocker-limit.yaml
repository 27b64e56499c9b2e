id: each-defender-has-their-own-blocker-limit
title: A limit of one blocker lets each defending player block with one
why: >-
  A player's blocks are judged without regard to those of the others. Two from one player are still too
  many.
rules: [802.4b, 802.4]
editions: {from: 2026}
cards:
  - name: Narrow Pass
    cost: '{2}'
    type: Enchantment
    text: No more than one creature can block each combat.
players:
  alice:
    battlefield: [Narrow Pass, Grizzly Bears, Hill Giant]
  bob:
    battlefield: [Wall of Wood, Wall of Air]
  carol:
    battlefield: [Wall of Stone]
script:
  - attack: {Grizzly Bears: bob, Hill Giant: carol}
  - block: {Wall of Wood: Grizzly Bears, Wall of Stone: Hill Giant}
    refuse: [{Wall of Wood: Grizzly Bears, Wall of Air: Grizzly Bears, Wall of Stone: Hill Giant}]
  - advance: end_combat
expect:
  objects: {Wall of Wood: {damage: 2}, Wall of Stone: {damage: 3}}
