name: Mulldrifter
type: Creature - Elemental
cost: '{4}{U}'
pt: 2/2
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - {kind: draw, amount: 2}
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: keyword
  name: evoke
  cost: {mana: '{2}{U}'}
