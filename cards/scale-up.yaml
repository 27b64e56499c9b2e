name: Scale Up
type: Sorcery
cost: '{G}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: set_types
      types: [Wurm]
    - kind: set_colors
      colors: [green]
    - {kind: set_size, power: 6, toughness: 4}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: you
- kind: keyword
  name: overload
  cost: {mana: '{4}{G}{G}'}
- kind: spell
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Creature]
      controller: you
    changes:
    - kind: set_types
      types: [Wurm]
    - kind: set_colors
      colors: [green]
    - {kind: set_size, power: 6, toughness: 4}
  with_cost: overload
