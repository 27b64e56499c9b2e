name: Lotus Bloom
type: Artifact
abilities:
- kind: keyword
  name: suspend
  cost: {mana: '{0}'}
  amount: 3
- kind: activated
  effects:
  - kind: add_mana
    mana: [W, U, B, R, G]
    amount: 3
  cost: {tap: true, sacrifice: self}
