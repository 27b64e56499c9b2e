name: Palace Jailer
type: Creature - Human Soldier
cost: '{2}{W}{W}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - {kind: become_monarch}
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: triggered
  effects:
  - kind: exile_until_crowned
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: opponents
  'on':
  - {event: moves, subject: self, destination: battlefield}
