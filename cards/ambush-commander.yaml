name: Ambush Commander
type: Creature - Elf
cost: '{3}{G}{G}'
pt: 2/2
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Forest]
    controller: you
  changes:
  - kind: add_types
    types: [Elf, Creature]
  - kind: set_colors
    colors: [green]
  - {kind: set_size, power: 1, toughness: 1}
- kind: activated
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: 3, toughness: 3}
  targets:
  - fits:
      kind: filter
      all: [Creature]
  cost:
    mana: '{1}{G}'
    sacrifice:
      kind: choose
      of:
        kind: filter
        all: [Elf]
