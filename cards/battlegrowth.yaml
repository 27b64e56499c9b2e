name: Battlegrowth
type: Instant
cost: '{G}'
abilities:
- kind: spell
  effects:
  - kind: put_counters
    counter: +1/+1
    'on': {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
