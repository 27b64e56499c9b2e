name: Memory Lapse
type: Instant
cost: '{1}{U}'
abilities:
- kind: spell
  effects:
  - kind: counter
    what: {kind: target}
    to: library
  targets:
  - fits:
      kind: filter
      all: [spell]
      zone: stack
