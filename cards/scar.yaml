name: Scar
type: Instant
cost: '{B/R}'
abilities:
- kind: spell
  effects:
  - kind: put_counters
    counter: -1/-1
    'on': {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
