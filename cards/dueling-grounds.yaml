name: Dueling Grounds
type: Enchantment
cost: '{1}{G}{W}'
abilities:
- kind: rule
  rule: most_attacking
  what:
    kind: filter
    all: [Creature]
  amount: 1
- kind: rule
  rule: most_blocking
  what:
    kind: filter
    all: [Creature]
  amount: 1
