name: Angel of Destiny
type: Creature - Angel Cleric
cost: '{3}{W}{W}'
pt: 2/6
keywords: [flying, double strike]
abilities:
- kind: triggered
  effects:
  - kind: gain_life
    amount: that_much
    who:
      kind: together
      of: [you, other]
  'on':
  - event: damage
    subject:
      kind: filter
      all: [Creature]
      controller: you
    other: players
    combat: true
- kind: triggered
  effects:
  - kind: end_game
    outcome: lose
    who:
      kind: involved
      'on': {event: attacks, subject: self}
      part: other
  'on':
  - {event: step, player: you, step: end}
  condition:
    kind: compare
    left: {kind: stat, stat: life, of: you}
    relation: '>='
    right:
      kind: sum
      of:
      - {kind: stat, stat: starting_life, of: you}
      - 15
