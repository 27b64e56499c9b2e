name: Replenish
type: Sorcery
cost: '{3}{W}'
abilities:
- kind: spell
  effects:
  - kind: move
    what:
      kind: filter
      all: [Enchantment, card]
      zone: graveyard
      owner: you
    to: battlefield
