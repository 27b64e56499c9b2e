name: Darkest Hour
type: Enchantment
cost: '{B}'
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
  changes:
  - kind: set_colors
    colors: [black]
