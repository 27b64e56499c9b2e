name: Lion's Eye Diamond
type: Artifact
cost: '{0}'
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [W, U, B, R, G]
    amount: 3
  cost:
    sacrifice: self
    discard: {kind: filter, zone: hand, owner: you}
  instant: true
