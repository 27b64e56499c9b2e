name: Relief Captain
type: Creature - Kor Knight Ally
cost: '{2}{W}{W}'
pt: 3/2
abilities:
- kind: triggered
  effects:
  - kind: support
    what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      but: self
    count: 3
    least: 0
  'on':
  - {event: moves, subject: self, destination: battlefield}
