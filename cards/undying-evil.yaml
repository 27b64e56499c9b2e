name: Undying Evil
type: Instant
cost: '{B}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: grant
      keywords: [undying]
  targets:
  - fits:
      kind: filter
      all: [Creature]
