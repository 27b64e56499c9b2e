name: Valor Made Real
type: Instant
cost: '{W}'
abilities:
- kind: spell
  effects:
  - kind: impose
    ability:
      kind: rule
      rule: extra_blocks
      what: {kind: target}
      amount: 1000
  targets:
  - fits:
      kind: filter
      all: [Creature]
