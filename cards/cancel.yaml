name: Cancel
type: Instant
cost: '{1}{U}{U}'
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
