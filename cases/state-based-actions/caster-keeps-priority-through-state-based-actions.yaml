id: caster-keeps-priority-through-state-based-actions
title: Maro dies as its controller casts their last card, and that player still gets priority
why: >-
  A check follows the casting of a spell too. It does not change who was about to act, here the nonactive
  player.
rules: [704.3, 704.5f, 117.3c]
claims: [sbe.loop, sbe.caster-keeps-priority]
editions: {from: 2000}
players:
  alice: {}
  bob: {battlefield: [Maro, Forest], hand: [Giant Growth]}
script:
  - cast: Giant Growth
    targets: [Maro]
expect:
  objects: {Maro: {zone: graveyard}}
  stack: [Giant Growth]
  priority: bob
