name: Abu Ja'far
type: Creature - Human
cost: '{W}'
pt: 0/1
abilities:
- kind: triggered
  effects:
  - kind: destroy
    what:
      kind: filter
      all: [Creature]
      either:
      - {kind: filter, blocking: self}
      - {kind: filter, blocked_by: self}
    regenerate: false
  'on':
  - {event: moves, subject: self, origin: battlefield, destination: graveyard}
