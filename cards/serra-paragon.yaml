name: Serra Paragon
type: Creature - Angel
cost: '{2}{W}{W}'
pt: 3/4
keywords: [flying]
abilities:
- kind: permit
  what:
    kind: filter
    all: [card]
    zone: graveyard
    owner: you
    either:
    - kind: filter
      all: [Land]
    - kind: filter
      all: [permanent]
      bounds:
      - {stat: mana_value, relation: <=, amount: 3}
  once_per_turn: true
  grants:
  - kind: triggered
    effects:
    - {kind: move, what: self, to: exile}
    - {kind: gain_life, amount: 2}
    'on':
    - {event: moves, subject: self, origin: battlefield, destination: graveyard}
  condition: your_turn
