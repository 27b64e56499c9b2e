name: Skinrender
type: Creature - Phyrexian Zombie
cost: '{2}{B}{B}'
pt: 3/3
abilities:
- kind: triggered
  effects:
  - kind: put_counters
    counter: -1/-1
    amount: 3
    'on': {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
  'on':
  - {event: moves, subject: self, destination: battlefield}
