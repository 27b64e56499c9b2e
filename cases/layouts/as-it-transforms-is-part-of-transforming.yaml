id: as-it-transforms-is-part-of-transforming
title: What happens as a permanent transforms does not use the stack
why: Alice has Sephiroth's emblem as soon as Moonmist has resolved.
rules: [712.20]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Forest, "Sephiroth, Fabled SOLDIER"], hand: [Moonmist]}
  bob: {}
script:
  - cast: Moonmist
  - resolve: top
expect:
  stack: 0
  players: {alice: {emblems: 1}}
