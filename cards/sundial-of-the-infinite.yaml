name: Sundial of the Infinite
type: Artifact
cost: '{2}'
abilities:
- kind: activated
  effects:
  - {kind: end_turn}
  cost: {mana: '{1}', tap: true}
  condition: your_turn
