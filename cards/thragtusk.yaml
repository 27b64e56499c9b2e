name: Thragtusk
type: Creature - Beast
cost: '{4}{G}'
pt: 5/3
abilities:
- kind: triggered
  effects:
  - {kind: gain_life, amount: 5}
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Beast
      type: Creature - Beast
      pt: 3/3
      colors: [green]
  'on':
  - {event: moves, subject: self, origin: battlefield}
