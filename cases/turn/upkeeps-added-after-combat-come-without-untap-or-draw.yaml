id: upkeeps-added-after-combat-come-without-untap-or-draw
title: Obeka's extra upkeeps follow combat and bring no untap or draw step
why: Each added step gets a beginning phase of its own, whose other steps are left out.
rules: [500.10]
examples: [500.10/1]
editions: {from: 2026}
players:
  alice: {battlefield: [{card: "Obeka, Splitter of Seconds", as: obeka}, Serendib Efreet]}
  bob: {}
script:
  - attack: [obeka]
  - advance: main2
expect:
  active: alice
  objects: {obeka: {tapped: true}}
  players: {alice: {life: 18, hand: 0}, bob: {life: 18}}
