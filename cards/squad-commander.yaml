name: Squad Commander
type: Creature - Kor Warrior
cost: '{3}{W}'
pt: 3/3
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Kor Warrior
      type: Creature - Kor Warrior
      pt: 1/1
      colors: [white]
    amount: {kind: party}
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: triggered
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Creature]
      controller: you
    changes:
    - {kind: modify, power: 1}
    - kind: grant
      keywords: [indestructible]
  'on':
  - {event: step, player: you, step: begin_combat}
  condition:
    kind: compare
    left: {kind: party}
    relation: '='
    right: 4
