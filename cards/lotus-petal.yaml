name: Lotus Petal
type: Artifact
cost: '{0}'
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [W, U, B, R, G]
  cost: {tap: true, sacrifice: self}
