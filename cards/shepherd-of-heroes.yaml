name: Shepherd of Heroes
type: Creature - Angel Cleric
cost: '{4}{W}'
pt: 3/4
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - kind: gain_life
    amount:
      kind: times
      factor: 2
      of: {kind: party}
  'on':
  - {event: moves, subject: self, destination: battlefield}
