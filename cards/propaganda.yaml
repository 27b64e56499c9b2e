name: Propaganda
type: Enchantment
cost: '{2}{U}'
abilities:
- kind: rule
  rule: cant_attack
  what:
    kind: filter
    all: [Creature]
  other: you
  cost: {mana: '{2}'}
