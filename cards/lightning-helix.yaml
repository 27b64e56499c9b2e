name: Lightning Helix
type: Instant
cost: '{R}{W}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 3
    to: {kind: target}
  - {kind: gain_life, amount: 3}
  targets:
  - fits:
      kind: filter
      all: [any target]
