name: Wildgrowth Walker
type: Creature - Elemental
cost: '{1}{G}'
pt: 1/3
abilities:
- kind: triggered
  effects:
  - {kind: put_counters, counter: +1/+1}
  - {kind: gain_life, amount: 3}
  'on':
  - event: explores
    subject:
      kind: filter
      all: [Creature]
      controller: you
