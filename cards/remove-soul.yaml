name: Remove Soul
type: Instant
cost: '{1}{U}'
abilities:
- kind: spell
  effects:
  - kind: counter
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature, spell]
      zone: stack
