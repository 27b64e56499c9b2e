name: Death Ward
type: Instant
cost: '{W}'
abilities:
- kind: spell
  effects:
  - kind: regenerate
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
