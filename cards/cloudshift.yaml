name: Cloudshift
type: Instant
cost: '{W}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: exile
  - kind: move
    what: {kind: target}
    to: battlefield
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: you
