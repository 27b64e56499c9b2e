id: boast-needs-an-attack-and-works-once
title: A boast ability can be activated after the creature has attacked, once in the turn
why: Alice has mana for two activations.
rules: [702.142a]
editions: {from: 2026}
players:
  alice: {battlefield: [Fearless Pup, 6 Mountain]}
  bob: {}
script:
  - {activate: Fearless Pup, illegal: true}
  - attack: [Fearless Pup]
  - activate: Fearless Pup
  - resolve: all
  - {activate: Fearless Pup, illegal: true}
expect:
  objects: {Fearless Pup: {pt: 3/1}}
