name: Rise from the Grave
type: Sorcery
cost: '{4}{B}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: battlefield
    changes:
    - kind: add_types
      types: [Zombie]
    - kind: set_colors
      colors: [black]
      add: true
  targets:
  - fits:
      kind: filter
      all: [Creature, card]
      zone: graveyard
