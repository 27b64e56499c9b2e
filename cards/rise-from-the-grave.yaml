name: Rise from the Grave
type: Sorcery
cost: '{4}{B}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: battlefield
  - kind: apply
    what: {kind: target}
    changes:
    - kind: add_types
      types: [Zombie]
    - kind: set_colors
      colors: [black]
      add: true
    duration: forever
  targets:
  - fits:
      kind: filter
      all: [Creature, card]
      zone: graveyard
