name: Mending Hands
type: Instant
cost: '{W}'
abilities:
- kind: spell
  effects:
  - kind: impose
    ability:
      kind: prevent
      to: {kind: target}
      shield: 4
  targets:
  - fits:
      kind: filter
      all: [any target]
