name: Heartless Summoning
type: Enchantment
cost: '{1}{B}'
abilities:
- kind: rule
  rule: costs_less
  what:
    kind: filter
    all: [Creature, spell]
    zone: stack
    controller: you
  amount: 2
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
  changes:
  - {kind: modify, power: -1, toughness: -1}
