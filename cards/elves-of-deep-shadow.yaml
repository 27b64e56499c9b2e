name: Elves of Deep Shadow
type: Creature - Elf Druid
cost: '{G}'
pt: 1/1
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [B]
  - {kind: deal_damage, amount: 1, to: you}
  cost: {tap: true}
