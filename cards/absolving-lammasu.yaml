name: Absolving Lammasu
type: Creature - Lammasu
cost: '{4}{W}'
pt: 4/3
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - kind: suspect
    what:
      kind: filter
      all: [suspected, Creature]
    no_longer: true
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: triggered
  effects:
  - {kind: gain_life, amount: 3}
  - kind: suspect
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: opponents
    least: 0
  'on':
  - {event: moves, subject: self, origin: battlefield, destination: graveyard}
