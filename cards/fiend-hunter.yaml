name: Fiend Hunter
type: Creature - Human Cleric
cost: '{1}{W}{W}'
pt: 1/3
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: move
      what: {kind: target}
      to: exile
      link: true
  targets:
  - fits:
      kind: filter
      all: [Creature]
      but: self
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: triggered
  effects:
  - {kind: move, what: linked, to: battlefield, controller: owner}
  'on':
  - {event: moves, subject: self, origin: battlefield}
