name: Hipparion
type: Creature - Horse
cost: '{1}{W}'
pt: 1/3
abilities:
- kind: rule
  rule: cant_block
  other:
    kind: filter
    all: [Creature]
    bounds:
    - {stat: power, relation: '>=', amount: 3}
  cost: {mana: '{1}'}
