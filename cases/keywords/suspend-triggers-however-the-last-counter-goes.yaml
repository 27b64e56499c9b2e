id: suspend-triggers-however-the-last-counter-goes
title: Suspend casts the card whenever its last counter is removed
why: The Gargadon's own ability removes it in Bob's turn, and the creature is cast then.
rules: [702.62a]
editions: {from: 2026}
start: {active: bob}
players:
  alice: {battlefield: [Mountain], exile: [{card: Greater Gargadon, counters: {time: 1}}]}
  bob: {}
script:
  - {activate: Greater Gargadon, choices: [{pick: [Mountain], optional: true}]}
  - {resolve: all, choices: [{may: true, optional: true}]}
expect:
  objects: {Greater Gargadon: {zone: battlefield}, Mountain: {zone: graveyard}}
