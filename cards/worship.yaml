name: Worship
type: Enchantment
cost: '{3}{W}'
abilities:
- kind: rule
  rule: life_floor
  what: you
  amount: 1
  condition:
    kind: exists
    of:
      kind: filter
      all: [Creature]
      controller: you
