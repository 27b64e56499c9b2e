name: Caverns of Despair
type: World Enchantment
cost: '{2}{R}{R}'
abilities:
- kind: rule
  rule: most_attacking
  what:
    kind: filter
    all: [Creature]
  amount: 2
- kind: rule
  rule: most_blocking
  what:
    kind: filter
    all: [Creature]
  amount: 2
