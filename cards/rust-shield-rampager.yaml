name: Rust-Shield Rampager
type: Creature - Raccoon Warrior
cost: '{3}{G}'
pt: 4/4
abilities:
- kind: keyword
  name: offspring
  cost: {mana: '{2}'}
- kind: rule
  rule: cant_be_blocked
  other:
    kind: filter
    all: [Creature]
    bounds:
    - {stat: power, relation: <=, amount: 2}
