name: Inside Out
type: Instant
cost: '{1}{U/R}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: switch}
  - {kind: draw}
  targets:
  - fits:
      kind: filter
      all: [Creature]
