name: Elvish Archdruid
type: Creature - Elf Druid
cost: '{1}{G}{G}'
pt: 2/2
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Elf, Creature]
    controller: you
    but: self
  changes:
  - {kind: modify, power: 1, toughness: 1}
- kind: activated
  effects:
  - kind: add_mana
    mana: [G]
    amount:
      kind: count
      of:
        kind: filter
        all: [Elf]
        controller: you
  cost: {tap: true}
