name: Invigorating Surge
type: Instant
cost: '{2}{G}'
abilities:
- kind: spell
  effects:
  - kind: put_counters
    counter: +1/+1
    'on': {kind: target}
  - kind: put_counters
    counter: +1/+1
    amount: {kind: counters_on, counter: +1/+1, of: affected}
    'on': {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: you
