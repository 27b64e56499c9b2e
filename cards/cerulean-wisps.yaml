name: Cerulean Wisps
type: Instant
cost: '{U}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: set_colors
      colors: [blue]
  - kind: untap
    what: {kind: target}
  - {kind: draw}
  targets:
  - fits:
      kind: filter
      all: [Creature]
