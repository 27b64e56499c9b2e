name: Llanowar Wastes
type: Land
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [C]
  cost: {tap: true}
- kind: activated
  effects:
  - kind: add_mana
    mana: [B, G]
  - {kind: deal_damage, amount: 1, to: you}
  cost: {tap: true}
