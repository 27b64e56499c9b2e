name: Tendrils of Corruption
type: Instant
cost: '{3}{B}'
abilities:
- kind: spell
  effects:
  - kind: set_x
    amount:
      kind: count
      of:
        kind: filter
        all: [Swamp]
        controller: you
  - kind: deal_damage
    amount: x
    to: {kind: target}
  - {kind: gain_life, amount: x}
  targets:
  - fits:
      kind: filter
      all: [Creature]
