name: Latchkey Faerie
type: Creature - Faerie Rogue
cost: '{3}{U}'
pt: 3/1
keywords: [flying]
abilities:
- kind: keyword
  name: prowl
  cost: {mana: '{2}{U}'}
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - {event: moves, subject: self, destination: battlefield}
  condition: {kind: paid, cost: prowl}
