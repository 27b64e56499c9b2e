name: Elvish Piper
type: Creature - Elf Shaman
cost: '{3}{G}'
pt: 1/1
abilities:
- kind: activated
  effects:
  - kind: may
    effects:
    - kind: move
      what:
        kind: choose
        of:
          kind: filter
          all: [Creature, card]
          zone: hand
          owner: you
      to: battlefield
  cost: {mana: '{G}', tap: true}
