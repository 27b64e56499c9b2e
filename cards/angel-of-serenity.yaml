name: Angel of Serenity
type: Creature - Angel
cost: '{4}{W}{W}{W}'
pt: 5/6
keywords: [flying]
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
      either:
      - {kind: filter}
      - kind: filter
        all: [card]
        zone: graveyard
    count: 3
    least: 0
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: triggered
  effects:
  - {kind: move, what: linked, to: hand}
  'on':
  - {event: moves, subject: self, origin: battlefield}
