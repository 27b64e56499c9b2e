name: Endless Cockroaches
type: Creature - Insect
cost: '{1}{B}{B}'
pt: 1/1
abilities:
- kind: triggered
  effects:
  - {kind: move, what: self, to: hand}
  'on':
  - {event: moves, subject: self, origin: battlefield, destination: graveyard}
