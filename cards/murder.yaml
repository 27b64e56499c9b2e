name: Murder
type: Instant
cost: '{1}{B}{B}'
abilities:
- kind: spell
  effects:
  - kind: destroy
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
