name: Jump
type: Instant
cost: '{U}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: grant
      keywords: [flying]
  targets:
  - fits:
      kind: filter
      all: [Creature]
