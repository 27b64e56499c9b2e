name: Dakmor Lancer
type: Creature - Human Knight
cost: '{4}{B}{B}'
pt: 3/3
abilities:
- kind: triggered
  effects:
  - kind: destroy
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      none: [black]
  'on':
  - {event: moves, subject: self, destination: battlefield}
