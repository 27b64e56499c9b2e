name: Spontaneous Flight
type: Instant
cost: '{2}{W}'
abilities:
- kind: spell
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: modify, power: 2, toughness: 2}
  - kind: put_counters
    counter: flying
    'on': {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
