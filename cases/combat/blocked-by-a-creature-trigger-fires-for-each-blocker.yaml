id: blocked-by-a-creature-trigger-fires-for-each-blocker
title: A trigger on becoming blocked by a creature fires for each of two blockers
why: It is about each creature that blocks.
rules: [509.3d]
claims: [combat.block-triggers]
editions: {from: 2000}
players:
  alice: {battlefield: [Cave Tiger]}
  bob: {battlefield: [Wall of Wood, Ornithopter]}
script:
  - attack: [Cave Tiger]
  - block: {Wall of Wood: Cave Tiger, Ornithopter: Cave Tiger}
  - resolve: all
expect:
  objects: {Cave Tiger: {pt: 4/4}}
