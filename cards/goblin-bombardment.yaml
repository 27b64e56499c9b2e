name: Goblin Bombardment
type: Enchantment
cost: '{1}{R}'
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
  cost:
    sacrifice:
      kind: choose
      of:
        kind: filter
        all: [Creature]
