name: Marrow Chomper
type: Creature - Zombie Lizard
cost: '{3}{B}{G}'
pt: 3/3
abilities:
- {kind: keyword, name: devour, amount: 2}
- kind: triggered
  effects:
  - kind: gain_life
    amount:
      kind: times
      factor: 2
      of:
        kind: count
        of:
          kind: fitting
          of: {kind: devoured}
          fits:
            kind: filter
            all: [Creature]
  'on':
  - {event: moves, subject: self, destination: battlefield}
