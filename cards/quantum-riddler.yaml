name: Quantum Riddler
type: Creature - Sphinx
cost: '{3}{U}{U}'
pt: 4/6
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: replace
  'on': {event: draws_some, player: you}
  amount:
    kind: sum
    of: [that_much, 1]
  condition:
    kind: compare
    left: {kind: stat, stat: hand_size, of: you}
    relation: <=
    right: 1
- kind: keyword
  name: warp
  cost: {mana: '{1}{U}'}
