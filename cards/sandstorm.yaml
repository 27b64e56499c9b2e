name: Sandstorm
type: Instant
cost: '{G}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount: 1
    to:
      kind: filter
      all: [attacking, Creature]
