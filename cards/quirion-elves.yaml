name: Quirion Elves
type: Creature - Elf Druid
cost: '{1}{G}'
pt: 1/1
abilities:
- kind: enters
  effects:
  - {kind: decide, what: color}
- kind: activated
  effects:
  - kind: add_mana
    mana: [G]
  cost: {tap: true}
- kind: activated
  effects:
  - kind: add_mana
    mana: [chosen color]
  cost: {tap: true}
