name: High Ground
type: Enchantment
cost: '{W}'
abilities:
- kind: rule
  rule: extra_blocks
  what:
    kind: filter
    all: [Creature]
    controller: you
  amount: 1
