name: Aven Riftwatcher
type: Creature - Bird Rebel Soldier
cost: '{2}{W}'
pt: 2/3
keywords: [flying]
abilities:
- {kind: keyword, name: vanishing, amount: 3}
- kind: triggered
  effects:
  - {kind: gain_life, amount: 2}
  'on':
  - {event: moves, subject: self, destination: battlefield}
  - {event: moves, subject: self, origin: battlefield}
