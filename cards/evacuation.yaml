name: Evacuation
type: Instant
cost: '{3}{U}{U}'
abilities:
- kind: spell
  effects:
  - kind: move
    what:
      kind: filter
      all: [Creature]
    to: hand
