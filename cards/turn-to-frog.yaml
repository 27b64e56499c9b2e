name: Turn to Frog
type: Instant
cost: '{1}{U}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: lose, all: true}
    - kind: set_types
      types: [Frog]
    - kind: set_colors
      colors: [blue]
    - {kind: set_size, power: 1, toughness: 1}
  targets:
  - fits:
      kind: filter
      all: [Creature]
