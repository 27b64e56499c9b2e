name: Merfolk Branchwalker
type: Creature - Merfolk Scout
cost: '{1}{G}'
pt: 2/1
abilities:
- kind: triggered
  effects:
  - {kind: explore}
  'on':
  - {event: moves, subject: self, destination: battlefield}
