name: Benevolent River Spirit
type: Creature - Spirit
cost: '{U}{U}'
pt: 4/5
keywords: [flying]
abilities:
- kind: casting
  additional: {mana: '{5}', tapping_for: 5}
- kind: keyword
  name: ward
  cost: {mana: '{2}'}
- kind: triggered
  effects:
  - {kind: scry, amount: 2}
  'on':
  - {event: moves, subject: self, destination: battlefield}
