name: Befuddle
type: Instant
cost: '{2}{U}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: -4}
  - {kind: draw}
  targets:
  - fits:
      kind: filter
      all: [Creature]
