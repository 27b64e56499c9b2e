name: Search Party Captain
type: Creature - Human Soldier
cost: '{3}{W}'
pt: 2/2
abilities:
- kind: rule
  rule: costs_less
  amount:
    kind: count
    of:
      kind: involved
      'on':
        event: attacks
        subject:
          kind: filter
          all: [Creature]
        player: you
  zone: stack
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - {event: moves, subject: self, destination: battlefield}
