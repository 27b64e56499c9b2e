name: Charge
type: Instant
cost: '{W}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Creature]
      controller: you
    changes:
    - {kind: modify, power: 1, toughness: 1}
