id: effect-can-remove-the-ability-that-made-it
title: A creature whose ability makes it lose that ability keeps its others and cannot activate it again
why: Just the one ability is removed. The creature is made up, as the real ones also turn into Auras.
rules: [613.1f]
editions: {from: 2014}
cards:
  - name: Molting Grub
    cost: "{1}"
    type: Creature - Insect
    pt: 1/1
    keywords: [vigilance]
    abilities:
      - kind: activated
        cost: {mana: "{1}"}
        effects:
          - {kind: apply, what: self, changes: [{kind: lose, this: true}, {kind: grant, keywords: [flying]}]}
players:
  alice: {battlefield: [Molting Grub, 2 Forest]}
  bob: {}
script:
  - activate: Molting Grub
  - resolve: top
  - {activate: Molting Grub, illegal: true}
expect:
  objects: {Molting Grub: {has: [flying, vigilance]}}
