name: Greed
type: Enchantment
cost: '{3}{B}'
abilities:
- kind: activated
  effects:
  - {kind: draw}
  cost: {mana: '{B}', life: 2}
