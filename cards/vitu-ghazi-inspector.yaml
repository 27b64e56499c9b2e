name: Vitu-Ghazi Inspector
type: Creature - Elf Detective
cost: '{1}{G}'
pt: 1/3
keywords: [reach]
abilities:
- kind: casting
  optional:
    action: {kind: collect_evidence, amount: 6, as_cost: true}
- kind: triggered
  effects:
  - kind: put_counters
    counter: +1/+1
    'on': {kind: target}
  - {kind: gain_life, amount: 2}
  targets:
  - fits:
      kind: filter
      all: [Creature]
  'on':
  - {event: moves, subject: self, destination: battlefield}
  condition: {kind: paid, cost: additional}
