name: Thraben Inspector
type: Creature - Human Soldier
cost: '{W}'
pt: 1/2
abilities:
- kind: triggered
  effects:
  - {kind: investigate}
  'on':
  - {event: moves, subject: self, destination: battlefield}
