name: Test of Faith
type: Instant
cost: '{1}{W}'
abilities:
- kind: spell
  effects:
  - kind: impose
    ability:
      kind: prevent
      to: {kind: target}
      shield: 3
      effects:
      - kind: put_counters
        counter: +1/+1
        amount: that_much
        'on': {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
