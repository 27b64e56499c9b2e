name: Gilded Drake
type: Creature - Drake
cost: '{1}{U}'
pt: 3/3
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - kind: exchange
    of:
      kind: together
      of:
      - self
      - {kind: target}
  - kind: if
    condition: {kind: not, of: done}
    effects:
    - {kind: sacrifice, what: self}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: opponents
    least: 0
  always_resolves: true
  'on':
  - {event: moves, subject: self, destination: battlefield}
