name: Veteran Explorer
type: Creature - Human Soldier Scout
cost: '{G}'
pt: 1/1
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: search
      fits:
        kind: filter
        all: [Basic, Land, card]
      count: 2
      up_to: true
      who: willing
    - {kind: remember, what: result}
    - {kind: move, what: remembered, to: battlefield, controller: owner}
    - {kind: shuffle, who: willing}
    who: players
    together: true
  'on':
  - {event: moves, subject: self, origin: battlefield, destination: graveyard}
