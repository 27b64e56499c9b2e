id: fortify-twice-offers-either-cost
title: Either of two fortify abilities can be used
why: One mana is too little for the first ability, and pays for the second.
rules: [702.67c]
editions: {from: 2026}
cards: [{name: Twin Rampart, cost: "{1}", type: Artifact - Fortification, text: "Fortify {3}\nFortify {G}"}]
players:
  alice: {battlefield: [Twin Rampart, Forest]}
  bob: {}
script:
  - {activate: Twin Rampart, ability: 2, targets: [Forest]}
  - resolve: all
expect:
  objects: {Twin Rampart: {attached_to: Forest}}
