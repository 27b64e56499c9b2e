id: beheld-dragon-need-not-stay
title: A spell knows that a Dragon was beheld even after the Dragon has died
why: >-
  Alice points to her Dragon as she casts the spell, and Bob kills it in response. The spell still asks four
  mana of him, and he has only three left.
rules: [701.4a, 701.4b]
editions: {from: 2026}
start: {active: bob}
players:
  alice: {battlefield: [Shivan Dragon, 2 Island], hand: [Dispelling Exhale]}
  bob: {battlefield: [Mountain, 6 Swamp], hand: [Shock, Murder]}
script:
  - {cast: Shock, targets: [alice], pay: [Mountain]}
  - cast: Dispelling Exhale
    targets: [Shock]
    choices: [{may: true}, {pick: [Shivan Dragon], optional: true}]
  - {cast: Murder, targets: [Shivan Dragon]}
  - resolve: all
    choices: [{may: true, by: bob, optional: true}]
expect:
  objects: {Shivan Dragon: {zone: graveyard}, Shock: {zone: graveyard}}
  players: {alice: {life: 20}}
