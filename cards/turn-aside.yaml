name: Turn Aside
type: Instant
cost: '{U}'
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
      targeting:
        kind: filter
        all: [permanent]
        controller: you
