name: Command Tower
type: Land
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [W, U, B, R, G]
    like: commander_identity
  cost: {tap: true}
