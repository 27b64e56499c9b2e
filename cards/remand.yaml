name: Remand
type: Instant
cost: '{1}{U}'
abilities:
- kind: spell
  effects:
  - kind: counter
    what: {kind: target}
    to: hand
  - {kind: draw}
  targets:
  - fits:
      kind: filter
      all: [spell]
      zone: stack
