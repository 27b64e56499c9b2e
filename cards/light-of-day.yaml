name: Light of Day
type: Enchantment
cost: '{3}{W}'
abilities:
- kind: rule
  rule: cant_attack
  what:
    kind: filter
    all: [black, Creature]
- kind: rule
  rule: cant_block
  what:
    kind: filter
    all: [black, Creature]
