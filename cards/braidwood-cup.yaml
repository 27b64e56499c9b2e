name: Braidwood Cup
type: Artifact
cost: '{3}'
abilities:
- kind: activated
  effects:
  - {kind: gain_life, amount: 1}
  cost: {tap: true}
