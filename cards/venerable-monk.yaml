name: Venerable Monk
type: Creature - Human Monk Cleric
cost: '{2}{W}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - {kind: gain_life, amount: 2}
  'on':
  - {event: moves, subject: self, destination: battlefield}
