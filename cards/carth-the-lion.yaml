name: Carth the Lion
type: Legendary Creature - Human Warrior
cost: '{2}{B}{G}'
pt: 3/5
abilities:
- kind: triggered
  effects:
  - kind: remember
    what: {kind: top_of, count: 7}
  - kind: may
    effects:
    - kind: move
      what:
        kind: choose
        of:
          kind: filter
          all: [Planeswalker, card]
          zone: library
          among: remembered
      to: hand
  - kind: move
    what: {kind: filter, zone: library, among: remembered}
    to: library
    position: random_bottom
  'on':
  - {event: moves, subject: self, destination: battlefield}
  - event: moves
    subject:
      kind: filter
      all: [Planeswalker]
      controller: you
    origin: battlefield
    destination: graveyard
- kind: rule
  rule: activation_costs_more
  what: {kind: filter, all: [Planeswalker]}
  word: loyalty
  by: you
  cost: {loyalty: 1}
