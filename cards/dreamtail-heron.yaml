name: Dreamtail Heron
type: Creature - Elemental Bird
cost: '{4}{U}'
pt: 3/4
keywords: [flying]
abilities:
- kind: keyword
  name: mutate
  cost: {mana: '{3}{U}'}
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - {event: mutates, subject: self}
