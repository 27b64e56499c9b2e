name: Fortress Kin-Guard
type: Creature - Dog Soldier
cost: '{1}{W}'
pt: 1/2
abilities:
- kind: triggered
  effects:
  - {kind: endure, amount: 1}
  'on':
  - {event: moves, subject: self, destination: battlefield}
