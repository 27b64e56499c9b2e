name: Fireblast
type: Instant
cost: '{4}{R}{R}'
abilities:
- kind: casting
  alternative:
    sacrifice:
      kind: choose
      of:
        kind: filter
        all: [Mountain]
      count: 2
- kind: spell
  effects:
  - kind: deal_damage
    amount: 4
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [any target]
