name: Branchblight Stalker
type: Creature - Phyrexian Elf Scout
cost: '{1}{G}'
pt: 3/1
abilities:
- {kind: keyword, name: toxic, amount: 2}
