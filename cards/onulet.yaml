name: Onulet
type: Artifact Creature - Construct
cost: '{3}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - {kind: gain_life, amount: 2}
  'on':
  - {event: moves, subject: self, origin: battlefield, destination: graveyard}
