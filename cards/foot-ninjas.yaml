name: Foot Ninjas
type: Creature - Human Ninja
cost: '{4}{W/B}{W/B}'
pt: 5/5
abilities:
- kind: keyword
  name: sneak
  cost: {mana: '{3}{W/B}'}
- kind: triggered
  effects:
  - {kind: gain_life, amount: 3}
  'on':
  - {event: moves, subject: self, destination: battlefield}
