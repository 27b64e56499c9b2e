name: Geological Appraiser
type: Creature - Human Artificer
cost: '{2}{R}{R}'
pt: 3/2
abilities:
- kind: triggered
  effects:
  - {kind: discover, amount: 3}
  'on':
  - {event: moves, subject: self, destination: battlefield}
  condition: {kind: cast_from, by: you}
