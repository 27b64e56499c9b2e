name: Banisher Priest
type: Creature - Human Cleric
cost: '{1}{W}{W}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - kind: move
    what: {kind: target}
    to: exile
    until_leaves: true
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: opponents
  'on':
  - {event: moves, subject: self, destination: battlefield}
