name: Krumar Initiate
type: Creature - Human Cleric
cost: '{1}{B}'
pt: 2/2
abilities:
- kind: activated
  effects:
  - {kind: endure, amount: x}
  cost: {mana: '{X}{B}', tap: true, life: x}
  sorcery: true
