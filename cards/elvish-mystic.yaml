name: Elvish Mystic
type: Creature - Elf Druid
cost: '{G}'
pt: 1/1
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [G]
  cost: {tap: true}
