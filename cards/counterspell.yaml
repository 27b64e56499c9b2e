name: Counterspell
type: Instant
cost: '{U}{U}'
abilities:
- kind: spell
  effects:
  - kind: counter
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [spell]
      zone: stack
