name: Terminate
type: Instant
cost: '{B}{R}'
abilities:
- kind: spell
  effects:
  - kind: destroy
    what: {kind: target}
    regenerate: false
  targets:
  - fits:
      kind: filter
      all: [Creature]
