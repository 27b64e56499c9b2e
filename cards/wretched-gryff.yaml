name: Wretched Gryff
type: Creature - Eldrazi Hippogriff
cost: '{7}'
pt: 3/4
keywords: [flying]
abilities:
- kind: keyword
  name: emerge
  cost: {mana: '{5}{U}'}
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - {event: casts, subject: self, player: you}
  zone: stack
