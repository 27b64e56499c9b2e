name: Viridian Joiner
type: Creature - Elf Druid
cost: '{2}{G}'
pt: 1/2
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [G]
    amount: {kind: stat, stat: power}
  cost: {tap: true}
