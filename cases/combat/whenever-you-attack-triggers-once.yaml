id: whenever-you-attack-triggers-once
title: A trigger on its controller attacking fires once for two attackers, though its source stays home
why: It needs one or more creatures to be declared, whichever they are.
rules: [508.3d]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, Hill Giant, Razorkin Hordecaller]}
  bob: {}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - expect: {stack: [{ability: Razorkin Hordecaller}]}
  - resolve: all
expect:
  players: {alice: {battlefield: 4}}
  objects: {Gremlin: {attacking: false}}
