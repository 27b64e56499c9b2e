name: Skred
type: Instant
cost: '{R}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount:
      kind: count
      of:
        kind: filter
        all: [Snow, permanent]
        controller: you
    to: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
