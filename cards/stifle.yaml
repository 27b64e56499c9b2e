name: Stifle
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
      all: [ability]
      any: [activated, triggered]
      zone: stack
