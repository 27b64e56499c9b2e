name: Snakeform
type: Instant
cost: '{2}{G/U}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: lose, all: true}
    - kind: set_types
      types: [Snake]
    - kind: set_colors
      colors: [green]
    - {kind: set_size, power: 1, toughness: 1}
  - {kind: draw}
  targets:
  - fits:
      kind: filter
      all: [Creature]
