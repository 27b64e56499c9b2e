name: Spike Feeder
type: Creature - Spike
cost: '{1}{G}{G}'
pt: 0/0
abilities:
- kind: enters
  counters:
  - {counter: +1/+1, amount: 2}
- kind: activated
  effects:
  - kind: put_counters
    counter: +1/+1
    'on': {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
  cost:
    mana: '{2}'
    remove_counters: {counter: +1/+1}
- kind: activated
  effects:
  - {kind: gain_life, amount: 2}
  cost:
    remove_counters: {counter: +1/+1}
