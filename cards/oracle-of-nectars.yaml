name: Oracle of Nectars
type: Creature - Elf Cleric
cost: '{2}{G/W}'
pt: 2/2
abilities:
- kind: activated
  effects:
  - {kind: gain_life, amount: x}
  cost: {mana: '{X}', tap: true}
