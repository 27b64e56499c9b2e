id: creatures-that-shrink-each-other-die-together
title: Two opposing Elesh Norns with 5 damage each both die
why: >-
  Each is 2/5 because of the other. Removing one first would save the second, but the check decides
  everything before it moves anything.
rules: [704.3, 704.5g]
claims: [faq.loop]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: "Elesh Norn, Grand Cenobite", as: hers, damage: 5}]}
  bob: {battlefield: [{card: "Elesh Norn, Grand Cenobite", as: his, damage: 5}]}
expect:
  objects: {hers: {zone: graveyard}, his: {zone: graveyard}}
  sba_rounds: [{lethal-damage: [hers, his]}]
