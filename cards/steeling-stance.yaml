name: Steeling Stance
type: Instant
cost: '{1}{W}{W}'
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
- kind: activated
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: 1, toughness: 1}
  targets:
  - fits:
      kind: filter
      all: [Creature]
  cost: {mana: '{W}'}
  zone: hand
  condition: {kind: forecast_time}
  per_turn: 1
