name: Ghostly Prison
type: Enchantment
cost: '{2}{W}'
abilities:
- kind: rule
  rule: cant_attack
  what:
    kind: filter
    all: [Creature]
  other: you
  cost: {mana: '{2}'}
