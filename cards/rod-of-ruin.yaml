name: Rod of Ruin
type: Artifact
cost: '{4}'
abilities:
- kind: activated
  effects:
  - kind: deal_damage
    amount: 1
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
  cost: {mana: '{3}', tap: true}
