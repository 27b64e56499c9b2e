name: Urza's Armor
type: Artifact
cost: '{6}'
abilities:
- {kind: prevent, to: you, amount: 1}
