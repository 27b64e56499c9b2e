name: Phyrexian Rager
type: Creature - Phyrexian Horror
cost: '{2}{B}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - {kind: draw}
  - {kind: lose_life, amount: 1}
  'on':
  - {event: moves, subject: self, destination: battlefield}
