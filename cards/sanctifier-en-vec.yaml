name: Sanctifier en-Vec
type: Creature - Human Cleric
cost: '{W}{W}'
pt: 2/2
keywords: [protection from black, protection from red]
abilities:
- kind: triggered
  effects:
  - kind: move
    what:
      kind: filter
      all: [card]
      any: [black, red]
      zone: graveyard
    to: exile
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: replace
  'on':
    event: moves
    subject:
      kind: filter
      any: [black, red]
    destination: graveyard
  to: exile
