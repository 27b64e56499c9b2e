name: Grand Melee
type: Enchantment
cost: '{3}{R}'
abilities:
- kind: rule
  rule: must_attack
  what:
    kind: filter
    all: [Creature]
- kind: rule
  rule: must_block
  what:
    kind: filter
    all: [Creature]
