name: Venerated Teacher
type: Creature - Human Wizard
cost: '{2}{U}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - kind: put_counters
    counter: level
    amount: 2
    'on':
      kind: filter
      all: [Creature, level up]
      controller: you
  'on':
  - {event: moves, subject: self, destination: battlefield}
