name: Serra Avatar
type: Creature - Avatar
cost: '{4}{W}{W}{W}'
pt: '*/*'
abilities:
- kind: continuous
  changes:
  - kind: set_size
    power: {kind: stat, stat: life, of: you}
    toughness: {kind: stat, stat: life, of: you}
  defining: true
- kind: triggered
  effects:
  - {kind: move, what: self, to: library, position: shuffled}
  'on':
  - {event: moves, subject: self, destination: graveyard}
