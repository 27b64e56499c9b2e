name: Sol Ring
type: Artifact
cost: '{1}'
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [CC]
  cost: {tap: true}
