name: Boomerang
type: Instant
cost: '{U}{U}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: hand
  targets:
  - fits:
      kind: filter
      all: [permanent]
