name: Birds of Paradise
type: Creature - Bird
cost: '{G}'
pt: 0/1
keywords: [flying]
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [W, U, B, R, G]
  cost: {tap: true}
