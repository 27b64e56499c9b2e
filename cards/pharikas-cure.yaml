name: Pharika's Cure
type: Instant
cost: '{B}{B}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 2
    to: {kind: target}
  - {kind: gain_life, amount: 2}
  targets:
  - fits:
      kind: filter
      all: [Creature]
